package dagger.hilt.internal.aggregatedroot;

public @interface AggregatedRoot {
  String root();

  String rootPackage();

  String[] rootSimpleNames();

  String originatingRoot();

  String originatingRootPackage();

  String[] originatingRootSimpleNames();

  Class<?> rootAnnotation();

  String rootComponentPackage();

  String[] rootComponentSimpleNames();
}
