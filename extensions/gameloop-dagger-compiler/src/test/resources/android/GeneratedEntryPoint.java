package dagger.hilt.internal;

public @interface GeneratedEntryPoint {}
