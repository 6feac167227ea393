package io.fixdetect.ingest.csv;

/** A spreadsheet runs a cell that starts like a formula. An apostrophe in front keeps it text. */
final class FormulaGuard {
    private FormulaGuard() {}

    /** A cell that already looks guarded is guarded again, so that {@link #remove} gives it back. */
    static String add(String cell) {
        return startsLikeFormula(cell) ? "'" + cell : cell;
    }

    static String remove(String cell) {
        return cell.startsWith("'") && startsLikeFormula(cell) ? cell.substring(1) : cell;
    }

    private static boolean startsLikeFormula(String cell) {
        int first = 0;
        while (first < cell.length() && (cell.charAt(first) == '\'' || cell.charAt(first) <= ' ')) {
            first++;
        }
        return first < cell.length() && "=+-@".indexOf(cell.charAt(first)) >= 0;
    }
}
