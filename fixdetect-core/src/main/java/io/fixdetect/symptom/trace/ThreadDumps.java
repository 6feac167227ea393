package io.fixdetect.symptom.trace;

import io.fixdetect.symptom.text.Strings;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Takes dumps of other threads out of a JVM trace, where their frames would pass for the exception's own. */
final class ThreadDumps {
    /** As jstack, ThreadInfo and Thread.toString name a thread, and as loops over getAllStackTraces tend to. */
    private static final Pattern THREAD = Pattern.compile("\"[^\"]*+\"[ ,]++(?:daemon\\b|#\\d|prio=|t?[Ii]d=\\d|"
            + "(?:[Ss]tate[=:] ?)?(?:RUNNABLE|BLOCKED|(?:TIMED_)?WAITING)\\b)|"
            + "^\\s*+(?:Thread\\[[^\\[\\]]*+]:?$|(?:java\\.lang\\.)?Thread\\.State: |"
            + "Thread:? .*\\b(?:RUNNABLE|BLOCKED|(?:TIMED_)?WAITING)\\W*+$)");

    private static final Pattern NEXT_EXCEPTION = Pattern.compile("\\s*+(?:Caused by|Suppressed): ");
    private static final Pattern THREAD_START =
            Pattern.compile("java\\.lang\\.Thread\\.run\\(|ForkJoinWorkerThread\\.run\\(");

    private ThreadDumps() {}

    static List<String> remove(List<String> lines) {
        List<String> kept = new ArrayList<>();
        int start = 0;
        for (int end = 1; end <= lines.size(); end++) {
            if (end == lines.size() || NEXT_EXCEPTION.matcher(lines.get(end)).lookingAt()) {
                addException(lines.subList(start, end), kept);
                start = end;
            }
        }
        return kept;
    }

    private static void addException(List<String> lines, List<String> kept) {
        boolean hasFrames = false;
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i);
            Matcher thread = THREAD.matcher(line);
            if (isFrame(line)) {
                hasFrames = true;
            } else if (thread.find()) {
                kept.add(line.substring(0, thread.start()).stripTrailing());
                kept.addAll(framesAfter(lines.subList(i, lines.size()), hasFrames));
                return;
            }
            kept.add(line);
        }
    }

    /** The exception's own frames are printed after its message, so they are the last stack, unless they came before. */
    private static List<String> framesAfter(List<String> dump, boolean hasFrames) {
        int end = dump.size();
        while (end > 0 && !isFrame(dump.get(end - 1))) {
            end--;
        }
        int start = Math.max(end - 1, 0);
        while (start > 0 && continuesStack(dump.get(start - 1), dump.get(start))) {
            start--;
        }
        if (start == 0) {
            return List.of();
        }
        String above = dump.get(start - 1);
        return hasFrames && !above.isBlank() && !isFrame(above) ? List.of() : dump.subList(start, dump.size());
    }

    private static boolean continuesStack(String above, String frame) {
        return isFrame(above) && Strings.indent(above) == Strings.indent(frame) && !endsThread(above);
    }

    private static boolean endsThread(String line) {
        return THREAD_START.matcher(line).find();
    }

    private static boolean isFrame(String line) {
        int indent = Strings.indent(line);
        return line.startsWith("at ", indent) || line.startsWith("... ", indent);
    }
}
