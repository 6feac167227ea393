package fixdetect.testing;

/** XGBoost's native library needs OpenMP, which a machine with only a JDK lacks. */
public final class Xgboost {
    /** For JUnit's {@code EnabledIf}. */
    public static final String IS_AVAILABLE = "fixdetect.testing.Xgboost#isAvailable";

    private Xgboost() {}

    /** Tests are skipped where this is false. With {@code -Dfixdetect.requireRunners=true} they fail instead. */
    public static boolean isAvailable() {
        try {
            Class.forName("ml.dmlc.xgboost4j.java.XGBoostJNI");
            return true;
        } catch (ClassNotFoundException e) {
            throw new IllegalStateException("XGBoost no longer loads its library in that class", e);
        } catch (LinkageError e) {
            return Boolean.getBoolean("fixdetect.requireRunners");
        }
    }
}
