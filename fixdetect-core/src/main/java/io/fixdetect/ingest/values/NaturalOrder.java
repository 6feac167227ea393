package io.fixdetect.ingest.values;

/** Orders names as people do: runs of digits by value, however long, and letters without regard to case. */
public final class NaturalOrder {
    private NaturalOrder() {}

    /** Zero only for equal names. */
    public static int compare(String a, String b) {
        int i = 0;
        int j = 0;
        while (i < a.length() && j < b.length()) {
            int order;
            if (isDigit(a, i) && isDigit(b, j)) {
                int startA = skipZeros(a, i);
                int startB = skipZeros(b, j);
                i = skipDigits(a, startA);
                j = skipDigits(b, startB);
                order = Integer.compare(i - startA, j - startB);
                order = order != 0 ? order : a.substring(startA, i).compareTo(b.substring(startB, j));
            } else {
                order = Character.compare(Character.toLowerCase(a.charAt(i++)), Character.toLowerCase(b.charAt(j++)));
            }
            if (order != 0) {
                return order;
            }
        }
        int byRest = Integer.compare(a.length() - i, b.length() - j);
        return byRest != 0 ? byRest : a.compareTo(b);
    }

    private static int skipZeros(String text, int from) {
        int index = from;
        while (index < text.length() && text.charAt(index) == '0') {
            index++;
        }
        return index;
    }

    private static int skipDigits(String text, int from) {
        int index = from;
        while (index < text.length() && isDigit(text, index)) {
            index++;
        }
        return index;
    }

    private static boolean isDigit(String text, int index) {
        return text.charAt(index) >= '0' && text.charAt(index) <= '9';
    }
}
