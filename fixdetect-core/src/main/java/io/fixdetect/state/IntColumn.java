package io.fixdetect.state;

/** A number for each build, commit or test, which is 0 until it is set. It is saved in pages. */
public final class IntColumn {

    private static final int PAGE = 1024;

    private final StateTable<int[]> pages;
    private int[] current = new int[0];
    private int currentPage = -1;

    public IntColumn(JobState state, String name) {
        pages = state.table(name, int[].class);
    }

    public int get(int index) {
        return pageOf(index)[index % PAGE];
    }

    public void set(int index, int value) {
        pageOf(index)[index % PAGE] = value;
    }

    private int[] pageOf(int index) {
        if (index / PAGE != currentPage) {
            currentPage = index / PAGE;
            current = pages.get(currentPage, () -> new int[PAGE]);
        }
        return current;
    }
}
