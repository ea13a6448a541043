package androidx.annotation;

public @interface CallSuper {}
