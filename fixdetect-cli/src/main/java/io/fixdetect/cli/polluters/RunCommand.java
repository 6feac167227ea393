package io.fixdetect.cli.polluters;

import io.fixdetect.cli.common.Console;
import io.fixdetect.cli.common.ExitStatus;
import io.fixdetect.cli.common.UsageException;
import io.fixdetect.cli.process.ScratchFolder;
import io.fixdetect.model.Result;
import io.fixdetect.symptom.secrets.Secrets;
import io.fixdetect.view.json.Json;
import io.fixdetect.view.text.TextLines;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.node.ObjectNode;

@Command(
        name = "run",
        description = "Runs tests in the given order in one JVM, without the agent. Exits with 1 if any fails.",
        footer = "  fixdetect polluters run --classpath @cp.txt 'shop.SaleTest#opens' 'shop.CartTest#startsEmpty'")
final class RunCommand implements Callable<Integer> {
    @Parameters(paramLabel = "TEST", arity = "1..*", description = "As pkg.Class#method.")
    private List<String> tests;

    @Mixin
    private TestJvmOptions options;

    @Mixin
    private Console console;

    @Override
    public Integer call() throws IOException {
        List<String> order = tests.stream().map(TestJvmOptions::methodOf).toList();
        JvmResults results;
        try (ScratchFolder scratch = new ScratchFolder(console::warn)) {
            results = options.open(scratch, console).run(order);
        }
        for (String test : order) {
            if (results.resultOf(test) == Result.SKIPPED) {
                throw new UsageException(test + " did not run"
                        + results.problem()
                                .map(why -> ": its JVM " + why)
                                .orElse("; write an enabled test as pkg.Class#method"));
            }
        }
        console.print(
                () -> text(order, results),
                () -> Json.document().putPOJO("tests", order.stream().map(test -> json(test, results))));
        return order.stream().anyMatch(test -> results.resultOf(test) == Result.FAILED)
                ? ExitStatus.GATE_FAILED
                : ExitStatus.DONE;
    }

    private static ObjectNode json(String test, JvmResults results) {
        return Json.object()
                .put("test", test)
                .put("result", results.resultOf(test).name())
                .putPOJO("trace", results.failureOf(test).map(failure -> Secrets.mask(failure.trace())));
    }

    private static String text(List<String> order, JvmResults results) {
        TextLines out = new TextLines();
        for (String test : order) {
            out.labelled(results.resultOf(test).name(), test);
            results.failureOf(test)
                    .ifPresent(failure ->
                            Secrets.mask(failure.trace()).lines().limit(12).forEach(out::indented));
        }
        return out.toString();
    }
}
