package io.fixdetect.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A real Maven project of three modules, with a made-up history. Order uses Price; all other classes stand alone. */
record Market(Project project, Path history, Path changes) {
    static final List<String> CLASSES = List.of(
            "core.Price",
            "core.Stock",
            "core.Clock",
            "core.Tax",
            "web.Order",
            "web.Page",
            "web.Login",
            "web.Theme",
            "mail.Sender",
            "mail.Inbox",
            "mail.Header",
            "mail.Filter");

    static String path(String name, String set, String suffix) {
        return name.substring(0, name.indexOf('.')) + "/src/" + set + "/java/" + name.replace('.', '/') + suffix
                + ".java";
    }

    static String source(String name, String value) {
        return "package %s; public class %s { public static int value() { return %s; } }"
                .formatted(name.split("\\.", -1)[0], name.split("\\.", -1)[1], value);
    }

    static String test(String name) {
        return """
                package %s; import org.junit.jupiter.api.*;
                class %sTest { @Nested class Always { @Test void isPositive() { Assertions.assertTrue(%s.value() > 0); } } }
                """.formatted(name.split("\\.", -1)[0], name.split("\\.", -1)[1], name);
    }

    static Market create(Path folder) throws Exception {
        Project project = Project.create(folder);
        project.write(
                "pom.xml",
                Files.readString(Cli.ROOT.resolve("examples/shop/pom.xml"))
                        .replace(
                                "<properties>",
                                "<packaging>pom</packaging><modules><module>core</module><module>mail</module><module>web</module></modules><properties>"));
        String shop = "<groupId>io.fixdetect.examples</groupId><version>1</version>";
        for (String module : List.of("core", "web", "mail")) {
            project.write(
                    module + "/pom.xml",
                    "<project><modelVersion>4.0.0</modelVersion><parent>" + shop
                            + "<artifactId>shop</artifactId></parent><artifactId>" + module + "</artifactId>"
                            + (module.equals("web")
                                    ? "<dependencies><dependency>" + shop
                                            + "<artifactId>core</artifactId></dependency></dependencies>"
                                    : "")
                            + "</project>");
        }
        for (String name : CLASSES) {
            project.write(
                    path(name, "main", ""), source(name, name.equals("web.Order") ? "core.Price.value() - 1" : "2"));
            project.write(path(name, "test", "Test"), test(name));
        }
        project.commit("Start", ".gitignore", "target/\nbuild/\n.gradle/\n");
        StringBuilder history = new StringBuilder("build,test,outcome,duration,message\n");
        StringBuilder changes = new StringBuilder("build,path\n");
        for (int build = 1; build <= 120; build++) {
            String changed = CLASSES.get(build % CLASSES.size());
            changes.append(build + "," + path(changed, "main", "") + "\n");
            for (String name : CLASSES) {
                boolean fails = name.equals(changed) && build % 5 == 0 && build < 110;
                history.append(build + "," + name + "Test$Always#isPositive,"
                        + (fails ? "fail,1,wrong " + (char) ('a' + build / 5) : "pass,1,") + "\n");
            }
        }
        return new Market(
                project,
                Files.writeString(folder.resolve("runs.csv"), history),
                Files.writeString(folder.resolve("changes.csv"), changes));
    }

    Path train() {
        Path model = history.resolveSibling("selection.model");
        Cli.run("select", "train", history, "--changes", changes, "--repo", project.root(), "--model", model)
                .done();
        return model;
    }

    /** A change that only another module's test notices. */
    void breakOrders() throws Exception {
        project.write(path("core.Price", "main", ""), source("core.Price", "1"));
    }
}
