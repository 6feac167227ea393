package lib;

import java.net.*;
import java.util.*;

/** Packed as a released jar. */
public class Library {
    public static class Server {
        final ServerSocket socket;
        final List<String> requests = new ArrayList<>();

        public Server() throws Exception { socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress()); }
        public void handle() { requests.add("GET"); }
    }

    public static class Client {
        private final Pool pool = new Pool();
        private int timeout;
        private Object session;

        public void setTimeout(int seconds) { timeout = seconds; }
        public void send() { session = new Object(); pool.buffer.used++; Internals.note(); }
    }

    public static class Files {
        private final Map<String, Integer> operations = new HashMap<>(Map.of("delete", 0));

        public boolean delete(String name) { return note("delete") > 0; }
        private int note(String operation) { return operations.merge(operation, 1, Integer::sum); }
    }

    public static class Settings {
        static String region = "eu";
        static int pings;

        public static void ping() { pings = pings * 2 + 1; }
        public static void setRegion(String name) { region = name; }
    }

    static class Holder { static final Client SHARED = new Client(); }

    public static Client sharedClient() { Monitor.CLIENT.timeout++; return Holder.SHARED; }

    static class Pool { final Buffer buffer = new Buffer(); }

    static class Buffer { int used; }

    static class Internals {
        static String last = "";

        static void note() { last += "."; System.setProperty("lib.started", last); }
    }
}

class Monitor { static final Library.Client CLIENT = new Library.Client(); }
