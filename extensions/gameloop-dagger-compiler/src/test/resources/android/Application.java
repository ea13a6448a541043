package android.app;

public class Application {
  public void onCreate() {}
}
