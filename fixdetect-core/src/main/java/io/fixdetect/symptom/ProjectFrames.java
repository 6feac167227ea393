package io.fixdetect.symptom;

import io.fixdetect.symptom.trace.Frame;
import io.fixdetect.symptom.trace.LibraryFrames;
import io.fixdetect.symptom.trace.Trace;
import java.util.List;
import java.util.regex.Pattern;

/** Tells the project's frames from those of libraries, and its test code from its production code. */
final class ProjectFrames {
    /** Names under which unrelated projects live, so that a project's own name is one segment longer. */
    private static final Pattern UMBRELLA = Pattern.compile("com|org|net|edu|gov|dev|app|info|[a-z]{2}|"
            + "[a-z]{2}\\.(?:co|com|org|ac|gov)|(?:com|io)\\.(?:github|gitlab|google)|net\\.(?:sf|sourceforge)|"
            + "org\\.(?:apache|apache\\.commons|eclipse|codehaus|jboss|springframework)|Microsoft");

    private static final Pattern TEST_CLASS = Pattern.compile(
            "Test(?:s|ing)?(?![a-z])|(?:IT|ITCase|Spec|Suite|Steps|Fixtures?)$|^(?:Mock|Fake|Stub)[A-Z]");
    private static final Pattern TEST_PACKAGE =
            Pattern.compile("(?i)(?:^|\\.)(?:test(?:s|ing|kit|utils?|support|fixtures)?|e2e)\\.");

    private final TestName test;
    private final String projectPrefix;
    private final boolean prefixHoldsProductionCode;
    private final List<Frame> frames;

    ProjectFrames(TestName test, Trace trace) {
        this.test = test;
        projectPrefix = projectPrefix(test.className());
        prefixHoldsProductionCode =
                trace.frames().stream().anyMatch(frame -> hasProjectPrefix(frame) && !isTestCode(frame));
        frames = trace.frames().stream().filter(this::owns).toList();
    }

    /** Innermost first. */
    List<Frame> frames() {
        return frames;
    }

    /** Where the test's package does not lead to production code, all but the well-known libraries is taken as own. */
    boolean owns(Frame frame) {
        if (frame.origin() != Frame.Origin.BY_NAME) {
            return frame.origin() != Frame.Origin.LIBRARY;
        }
        return hasProjectPrefix(frame)
                || (!LibraryFrames.contains(frame) && (!prefixHoldsProductionCode || isTestCode(frame)));
    }

    boolean isTestCode(Frame frame) {
        if (frame.origin() != Frame.Origin.BY_NAME) {
            return frame.origin() == Frame.Origin.TEST;
        }
        String belowProject = frame.owner().substring(hasProjectPrefix(frame) ? projectPrefix.length() : 0);
        return test.isClassOf(frame)
                || TEST_CLASS.matcher(frame.simpleOwner()).find()
                || TEST_PACKAGE.matcher(belowProject).find();
    }

    private boolean hasProjectPrefix(Frame frame) {
        return !projectPrefix.isEmpty() && frame.owner().startsWith(projectPrefix);
    }

    /** {@code com.acme.} for {@code com.acme.shop.PoolTest}; empty for a class without a package. */
    private static String projectPrefix(String className) {
        int end = className.indexOf('.');
        while (end >= 0 && UMBRELLA.matcher(className).region(0, end).matches()) {
            int next = className.indexOf('.', end + 1);
            if (next < 0) {
                break;
            }
            end = next;
        }
        return className.substring(0, end + 1);
    }
}
