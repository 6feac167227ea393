package io.fixdetect.ingest;

import io.fixdetect.model.TestRun;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What one XML file holds. Parsing touches no shared state, so several files can be parsed at once.
 *
 * @param root the name of the root element, or the empty string if the file breaks before it
 * @param runs those read in full, even if the file breaks after them
 * @param unread the reports that Jenkins says it could not read
 * @param fault why the file was not read to its end
 */
record ParsedFile(
        String root,
        boolean otherXml,
        List<TestRun> runs,
        List<String> unread,
        @Nullable InputException fault) {
    /** Each thread may hold as much as the {@link Limits} allow, and the host has other work. */
    private static final int MOST_THREADS = 4;

    /** With fewer, handing the work over costs about what it saves. */
    private static final int LEAST_FILES_PER_THREAD = 8;

    static ParsedFile of(Entry file) {
        boolean fromJenkins = file.name().equals(JenkinsResultXml.FILE_NAME);
        List<TestRun> runs = new ArrayList<>();
        List<String> unread = new ArrayList<>();
        String root = "";
        try (XmlCursor xml = fromJenkins ? XmlCursor.openXStream(file) : XmlCursor.open(file)) {
            root = xml.nextChild() ? xml.name() : "";
            if (JUnitXml.isRoot(root)) {
                JUnitXml.read(xml, file.name(), runs::add);
            } else if (fromJenkins && root.equals(JenkinsResultXml.ROOT)) {
                unread.addAll(JenkinsResultXml.read(xml, runs::add));
            } else {
                return new ParsedFile(root, true, runs, unread, null);
            }
            xml.finish();
            return new ParsedFile(root, false, runs, unread, null);
        } catch (InputException e) {
            return new ParsedFile(root, false, runs, unread, e);
        }
    }

    /** Uses the calling thread, and a few of the common pool where there are enough files. */
    static Map<Entry, ParsedFile> ofAll(List<Entry> files) {
        Map<Entry, ParsedFile> parsed = new ConcurrentHashMap<>();
        AtomicInteger next = new AtomicInteger();
        int threads = Math.max(1, Math.min(MOST_THREADS, files.size() / LEAST_FILES_PER_THREAD));
        IntStream.range(0, threads).parallel().forEach(thread -> {
            for (int i = next.getAndIncrement(); i < files.size(); i = next.getAndIncrement()) {
                parsed.put(files.get(i), of(files.get(i)));
            }
        });
        return parsed;
    }
}
