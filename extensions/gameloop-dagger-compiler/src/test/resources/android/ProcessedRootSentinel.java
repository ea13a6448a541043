package dagger.hilt.internal.processedrootsentinel;

public @interface ProcessedRootSentinel {
  String[] roots();
}
