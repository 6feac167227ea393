package fixdetect.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A server of its own on loopback, from the programs on the PATH or in Debian's folder. It ends with this process. */
public final class PostgresServer {
    public static final String USER = "ci";
    public static final String PASSWORD = "s3cret pw&x";

    /** The server refuses to run as root. */
    private static final boolean ROOT = System.getProperty("user.name").equals("root");

    private static @Nullable PostgresServer shared;

    private final Path programs =
            programs().orElseThrow(() -> new IllegalStateException("PostgreSQL is not installed"));
    private final AtomicInteger databases = new AtomicInteger();
    private final Path folder;
    private final int port;
    private final boolean durable;

    /** Only a durable one waits for the disk, as one in use would. */
    public PostgresServer(boolean durable) throws IOException {
        this.durable = durable;
        folder = Files.createTempDirectory("fixdetect-postgres");
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
        Files.writeString(folder.resolve("password"), PASSWORD);
        if (ROOT) {
            run(List.of("chown", "-R", "nobody", folder.toString()));
        }
        Runtime.getRuntime().addShutdownHook(new Thread(this::remove));
        program(
                "initdb",
                "-D",
                "data",
                "-U",
                USER,
                "--pwfile=password",
                "--auth-host=scram-sha-256",
                "--auth-local=trust",
                "--encoding=UTF8",
                "--locale=C",
                "--no-sync");
        start();
    }

    /** Tests are skipped where this is false. With {@code -Dfixdetect.requirePostgres=true} they fail instead. */
    public static boolean isAvailable() {
        return Boolean.getBoolean("fixdetect.requirePostgres") || programs().isPresent();
    }

    /** One for all tests that do not stop it. */
    public static synchronized PostgresServer shared() throws IOException {
        if (shared == null) {
            shared = new PostgresServer(false);
        }
        return shared;
    }

    private static Optional<Path> programs() {
        File[] debian = Objects.requireNonNullElse(new File("/usr/lib/postgresql").listFiles(), new File[0]);
        return Stream.concat(
                        Stream.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator))
                                .map(Path::of),
                        Stream.of(debian)
                                .sorted(Comparator.reverseOrder())
                                .map(version -> version.toPath().resolve("bin")))
                .filter(bin ->
                        Stream.of("initdb", "pg_ctl", "psql").map(bin::resolve).allMatch(Files::isExecutable))
                .findFirst();
    }

    public void start() throws IOException {
        program(
                "pg_ctl",
                "start",
                "-w",
                "-D",
                "data",
                "-l",
                "log",
                "-o",
                "-p " + port + " -k '" + folder + "' -h 127.0.0.1 -c fsync=" + durable);
    }

    /** As if it had crashed. */
    public void kill() throws IOException {
        program("pg_ctl", "stop", "-D", "data", "-m", "immediate");
    }

    /** Makes an empty database, and returns its name. */
    public String newDatabase() throws IOException {
        String name = "db" + databases.incrementAndGet();
        execute("postgres", "CREATE DATABASE " + name);
        return name;
    }

    /** Without the password. */
    public String address(String database, String user) {
        return "jdbc:postgresql://127.0.0.1:" + port + "/" + database + "?user=" + user;
    }

    /** Runs statements as the owner, and returns the values that they give. */
    public String execute(String database, String statements) throws IOException {
        return program(
                        "psql",
                        "-XAtq",
                        "-h",
                        folder.toString(),
                        "-p",
                        "" + port,
                        "-U",
                        USER,
                        "-d",
                        database,
                        "-c",
                        statements)
                .strip();
    }

    private String program(String name, String... arguments) throws IOException {
        List<String> command = new ArrayList<>(ROOT ? List.of("setpriv", "--reuid=nobody", "--") : List.of());
        command.add(programs.resolve(name).toString());
        command.addAll(List.of(arguments));
        return run(command);
    }

    private String run(List<String> command) throws IOException {
        Process process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        if (process.onExit().join().exitValue() != 0) {
            throw new IOException(String.join(" ", command) + " failed: " + output);
        }
        return output;
    }

    private void remove() {
        try {
            if (Files.exists(folder.resolve("data/postmaster.pid"))) {
                kill();
            }
            run(List.of("rm", "-rf", folder.toString()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
