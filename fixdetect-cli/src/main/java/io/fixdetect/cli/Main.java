package io.fixdetect.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.fixdetect.cli.common.Environment;
import io.fixdetect.cli.common.ExitStatus;
import io.fixdetect.cli.common.SqliteLibrary;
import io.fixdetect.cli.common.UsageException;
import io.fixdetect.cli.rerun.BisectCommand;
import io.fixdetect.cli.rerun.VerifyCommand;
import io.fixdetect.model.Gate;
import io.fixdetect.model.StoreException;
import io.fixdetect.view.text.Printable;
import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.TypeConversionException;
import picocli.CommandLine.UnmatchedArgumentException;

/** The entry point: picks the command, and turns whatever goes wrong into a message and an exit status. */
@Command(
        name = "fixdetect",
        description = "Tells whether a flaky failure is really fixed.",
        mixinStandardHelpOptions = true,
        versionProvider = Main.Version.class,
        scope = ScopeType.INHERIT,
        sortOptions = false,
        usageHelpWidth = 100,
        footerHeading = "%nExample:%n",
        footer = "  fixdetect analyze examples/history")
public final class Main implements Environment {
    /** A store's address may hold a password, and a message about a misplaced argument would repeat it. */
    private static final String STORE_SECRETS = "(?i)(postgres(?:ql)?:/+(?=\\S*@)|[?&;]password=)\\S.*";

    private final Map<String, String> variables;

    @Option(
            names = "--prepare",
            description = "Makes the class-data archive, with which commands start faster. It takes no command.")
    @SuppressWarnings("UnusedVariable") // It is here for the help.
    private boolean prepare;

    private Main(Map<String, String> variables) {
        this.variables = variables;
    }

    @Override
    public Map<String, String> variables() {
        return variables;
    }

    public static void main(String[] args) {
        boolean records = args.length > 0 && args[0].equals("record");
        if (records) {
            SqliteLibrary.loadInBackground();
        }
        int status = run(writer(FileDescriptor.out), writer(FileDescriptor.err), System.getenv(), args);
        if (records) {
            // After an early refusal, this waits until the library's folder is removed.
            SqliteLibrary.load();
        }
        System.exit(status);
    }

    static PrintWriter writer(FileDescriptor stream) {
        return new PrintWriter(new BufferedWriter(new OutputStreamWriter(new FileOutputStream(stream), UTF_8)), true);
    }

    /** With the commands that these arguments need; for no arguments, that is all of them. */
    static CommandLine commandLine(Map<String, String> variables, String... args) {
        CommandLine commandLine = new CommandLine(new Main(variables));
        for (Class<?> command : Commands.neededFor(args.length == 0 ? "" : args[0])) {
            commandLine.addSubcommand(command);
        }
        HelpLayout.applyTo(commandLine);
        return commandLine;
    }

    static int run(PrintWriter out, PrintWriter err, Map<String, String> variables, String... args) {
        String[] words = withHelpAsAnOption(args);
        CommandLine commandLine = commandLine(variables, words)
                .setOut(out)
                .setErr(err)
                .setExpandAtFiles(false)
                .setAllowSubcommandsAsOptionParameters(true)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .registerConverter(Path.class, Main::path)
                .registerConverter(Gate.Condition.class, Main::condition)
                .setParameterExceptionHandler((problem, unused) -> badUsage(problem, err))
                .setExecutionExceptionHandler((problem, command, parsed) -> failed(problem, err));
        if (args.length == 0) {
            commandLine.usage(err);
            return ExitStatus.UNUSABLE;
        }
        try {
            int status = commandLine.execute(words);
            return out.checkError() ? error("cannot write to standard output", err) : status;
        } catch (OutOfMemoryError e) {
            return error("out of memory; allow more with JAVA_OPTS=-Xmx2g", err);
        }
    }

    /** An unset variable must not mean this folder, nor a dash make a file of that name. */
    private static Path path(String name) {
        if (name.isEmpty()) {
            throw new TypeConversionException("the name is empty");
        }
        if (name.equals("-")) {
            throw new TypeConversionException("standard input and output cannot be used here; name a file");
        }
        return Path.of(name);
    }

    private static Gate.Condition condition(String word) {
        try {
            return Gate.Condition.parse(word);
        } catch (IllegalArgumentException unknown) {
            throw new TypeConversionException(String.valueOf(unknown.getMessage()));
        }
    }

    /** As with Git, {@code help record} is {@code record --help}. */
    private static String[] withHelpAsAnOption(String[] args) {
        return args.length > 0 && args[0].equals("help")
                ? Stream.concat(Stream.of(args).skip(1), Stream.of("--help")).toArray(String[]::new)
                : args;
    }

    private static int badUsage(ParameterException problem, PrintWriter err) {
        // A webhook's address is its secret.
        error(String.valueOf(problem.getMessage()).replaceAll("(?i)(https?://)[^\\s']+", "$1..."), err);
        UnmatchedArgumentException.printSuggestions(problem, err);
        Object command = problem.getCommandLine().getCommand();
        if (problem instanceof UnmatchedArgumentException
                && (command instanceof VerifyCommand || command instanceof BisectCommand)) {
            err.println("The command that runs the tests goes after --.");
        }
        err.println("Try '" + problem.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
        return ExitStatus.UNUSABLE;
    }

    private static int failed(Exception problem, PrintWriter err) {
        if (problem instanceof UncheckedIOException unchecked) {
            return failed(Objects.requireNonNull(unchecked.getCause()), err);
        }
        if (problem instanceof FileSystemException refusal) {
            return error(explain(refusal), err);
        }
        if (problem instanceof IOException || problem instanceof StoreException || problem instanceof UsageException) {
            return error(String.valueOf(problem.getMessage()), err);
        }
        error("this is a fault in fixdetect; please report it with what follows", err);
        problem.printStackTrace(err);
        return ExitStatus.UNUSABLE;
    }

    /** Such an exception's own message may be no more than a path. */
    private static String explain(FileSystemException refusal) {
        String reason = Objects.requireNonNullElse(
                refusal.getReason(),
                refusal instanceof NoSuchFileException
                        ? "no such file or folder"
                        : refusal instanceof AccessDeniedException ? "permission denied" : "cannot be used");
        Path temporary = Path.of(System.getProperty("java.io.tmpdir"));
        Path file = Path.of(Objects.toString(refusal.getFile(), ""));
        return temporary.equals(file.getParent())
                        && String.valueOf(file.getFileName()).startsWith("fixdetect")
                ? temporary + ": this temporary folder cannot be written (" + reason + "); name another in TMPDIR"
                : file + ": " + reason;
    }

    private static int error(String message, PrintWriter err) {
        err.println("fixdetect: " + Printable.line(message.replaceAll(STORE_SECRETS, "$1...")));
        return ExitStatus.UNUSABLE;
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            String version = Main.class.getPackage().getImplementationVersion();
            return new String[] {"fixdetect " + Objects.requireNonNullElse(version, "(not packaged)")};
        }
    }
}
