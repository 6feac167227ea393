package shop;

final class Orders {
    private Orders() {}

    /** Two orders placed in the same tenth of a second get the same number. */
    static long nextNumber() {
        return System.currentTimeMillis() / 100;
    }
}
