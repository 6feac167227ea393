package io.fixdetect.ingest.format;

import io.fixdetect.ingest.HistoryContract;
import java.util.stream.Collectors;
import java.util.stream.Stream;

class JenkinsResultXmlTest extends ReportFormatContract {
    private static final String FAILURE = "<errorStackTrace>" + TRACE + "</errorStackTrace><errorDetails>"
            + HistoryContract.escaped(MESSAGE) + "</errorDetails>";
    private static final String RETRY = "<%1$s><failure><message>" + HistoryContract.escaped(MESSAGE)
            + "</message><stackTrace>" + TRACE + "</stackTrace></failure></%1$s>";

    @Override
    Class<JenkinsResultXml> format() {
        return JenkinsResultXml.class;
    }

    @Override
    String fileName() {
        return JenkinsResultXml.FILE_NAME;
    }

    @Override
    String report(Case... cases) {
        return result(Stream.of(cases)
                .map(one -> testCase(
                        "a.T",
                        one.name(),
                        switch (one.attempts()) {
                            case "F" -> FAILURE;
                            case "FP" -> RETRY.formatted("flakyFailures");
                            case "FF" -> FAILURE + RETRY.formatted("rerunFailures");
                            default -> "<skipped>" + one.attempts().equals("S") + "</skipped>";
                        }))
                .collect(Collectors.joining()));
    }

    @Override
    String reportOfFailedSetUp() {
        return result(testCase("&lt;init&gt;", "a.T", FAILURE));
    }

    private static String testCase(String className, String name, String fields) {
        return "<case><duration>0.5</duration><className>%s</className><testName>%s</testName>%s</case>"
                .formatted(className, name, fields);
    }

    private static String result(String cases) {
        return "<?xml version='1.1' encoding='UTF-8'?>\n<result><suites><suite><name>a.T</name><cases>" + cases
                + "</cases></suite></suites></result>";
    }
}
