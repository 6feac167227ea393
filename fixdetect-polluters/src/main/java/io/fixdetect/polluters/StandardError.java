package io.fixdetect.polluters;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;

/** Writes to the process's standard error. {@code System.err} may be a test's own, and checked by it. */
final class StandardError {
    private StandardError() {}

    static void print(String line) {
        StringBuilder text = new StringBuilder("fixdetect: ");
        for (int i = 0; i < line.length(); i++) {
            text.append(Character.isISOControl(line.charAt(i)) ? ' ' : line.charAt(i));
        }
        // Never closed, since that would close the descriptor for everyone.
        PrintStream err = new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8);
        err.println(text);
    }
}
