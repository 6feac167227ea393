package io.fixdetect.ingest.format;

import io.fixdetect.ingest.files.XmlCursor;
import java.util.regex.Pattern;

/** The tools whose JUnit XML means something that the same elements do not mean from others. */
enum JUnitDialect {
    /** Lists each failed attempt that pytest-rerunfailures or flaky retried as a case without a failure. */
    PYTEST,
    /** Has elements of its own for retries, and from 3.5.4 on writes a class's display name as its name. */
    SUREFIRE,
    /** Lists each row of a data provider under the method's name. */
    TESTNG,
    /** Names the project as the host. */
    PLAYWRIGHT,
    /** Jest, Vitest, Mocha and RSpec, which list each test once, under a title that need not be unique. */
    TITLES,
    OTHER;

    private static final Pattern SCRIPT = Pattern.compile("\\.[cm]?[jt]sx?$");
    private static final Pattern TITLED_ROOT = Pattern.compile("(?:jest|vitest) tests|Mocha Tests|rspec\\d*");
    private static final Pattern BROWSER = Pattern.compile(
            "(?i)(?:(?:mobile|desktop|google|microsoft) )?(?:chrom(?:e|ium)|firefox|webkit|safari|(?:ms)?edge)");

    /** Only TestNG's own reporter names the time zone. */
    private static final Pattern TESTNG_TIME = Pattern.compile(".*T\\d\\d:\\d\\d:\\d\\d [A-Z]{3,5}");

    /** What the root element of a report tells. */
    static JUnitDialect ofRoot(XmlCursor root) {
        String name = root.attribute("name");
        if (root.attribute("xsi:noNamespaceSchemaLocation").contains("-test-report")) {
            return SUREFIRE;
        }
        if (name.equals("pytest tests")) {
            return PYTEST;
        }
        if (TITLED_ROOT.matcher(name).matches()) {
            return TITLES;
        }
        boolean playwright =
                root.name().equals("testsuites") && root.hasAttribute("id") && root.hasAttribute("skipped");
        return playwright ? PLAYWRIGHT : OTHER;
    }

    /** The producer of one suite, where this is what the root element or the file's path suggested. */
    JUnitDialect ofSuite(String name, String hostname, String timestamp) {
        if (name.equals("pytest")) {
            return PYTEST;
        }
        if (isScript(name)) {
            return this == PLAYWRIGHT
                            || (this == OTHER && BROWSER.matcher(hostname).matches())
                    ? PLAYWRIGHT
                    : TITLES;
        }
        if (TITLED_ROOT.matcher(name).matches()) {
            return TITLES;
        }
        if (TESTNG_TIME.matcher(timestamp).matches()) {
            return TESTNG;
        }
        return this == PLAYWRIGHT ? OTHER : this;
    }

    static JUnitDialect ofPath(String path) {
        return path.contains("surefire-reports") || path.contains("failsafe-reports") ? SUREFIRE : OTHER;
    }

    static boolean isScript(String name) {
        return SCRIPT.matcher(name).find();
    }
}
