package io.fixdetect.action;

import java.util.List;

/** What a call has sent or, in a dry run, would send, and what it could not. */
public record Delivery(boolean dryRun, List<Entry> done, List<Entry> problems) {
    /**
     * One thing that was done, or went wrong.
     *
     * @param issue its id, or empty if this is not about one issue
     * @param text whole sentences
     */
    public record Entry(String destination, String issue, String text) {}
}
