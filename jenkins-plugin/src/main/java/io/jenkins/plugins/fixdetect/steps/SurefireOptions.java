package io.jenkins.plugins.fixdetect.steps;

import hudson.Util;
import hudson.remoting.VirtualChannel;
import java.io.File;
import java.io.IOException;
import java.io.Serial;
import java.util.ArrayList;
import java.util.List;
import javax.xml.xpath.XPathExpressionException;
import jenkins.MasterToSlaveFileCallable;
import jenkins.util.xml.XMLUtils;
import org.w3c.dom.Document;
import org.xml.sax.SAXException;

/** Reads from Surefire's report of a test class how its JVM was started, as options of {@code polluters confirm}. */
final class SurefireOptions extends MasterToSlaveFileCallable<ArrayList<String>> {
    @Serial
    private static final long serialVersionUID = 1L;

    private final String testClass;

    SurefireOptions(String testClass) {
        this.testClass = testClass;
    }

    @Override
    @SuppressWarnings("NonApiType") // The answer must be serializable.
    public ArrayList<String> invoke(File workspace, VirtualChannel channel) throws IOException {
        String outer = testClass.replaceFirst("\\$.*", "");
        String reports = outer.matches("[\\p{javaJavaIdentifierPart}.]+")
                ? "**/TEST-" + outer + ".xml,**/TEST-" + outer + "$*.xml"
                : "";
        for (String name : reports.isEmpty()
                ? new String[0]
                : Util.createFileSet(workspace, reports).getDirectoryScanner().getIncludedFiles()) {
            try {
                Document report = XMLUtils.parse(new File(workspace, name));
                String classpath = property("surefire.test.class.path", report);
                if (!classpath.isEmpty()) {
                    // Surefire puts the compiled tests first.
                    String tests = classpath.split(File.pathSeparator, 2)[0];
                    return new ArrayList<>(List.of(
                            "--classpath=" + classpath,
                            "--scan=" + tests,
                            "--dir=" + workspace.toPath().resolve(property("user.dir", report))));
                }
            } catch (SAXException | XPathExpressionException e) {
                throw new IOException(name + " cannot be read: " + e.getMessage(), e);
            }
        }
        throw new IOException(
                "no report of Surefire gives the class path of " + testClass + ", so pass classpath and scan");
    }

    private static String property(String name, Document report) throws XPathExpressionException {
        return XMLUtils.getValue("//property[@name='" + name + "']/@value", report);
    }
}
