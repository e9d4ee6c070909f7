package tailskid.engine.pilot;

final class Tune {
    static double of(String name, double value) {
        return Double.parseDouble(System.getProperty(name, "" + value));
    }
}
