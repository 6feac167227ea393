package io.fixdetect.selection.code;

import io.fixdetect.ingest.InputException;
import io.fixdetect.source.TestName;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.AnnotationVisitor;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.FieldVisitor;
import org.objectweb.asm.Opcodes;

/**
 * What a class file says of its dependencies. Classes are named as in Java, and a nested one as the one that holds it.
 *
 * @param source the name of its source file, or empty
 * @param mentions whatever looks like a class's name in its constants. Unlike the code, these also have most classes
 *     whose constants were inlined, and those that are looked up by name
 * @param managed whether it has an annotation by which a framework may find it
 * @param supertypes its class and interfaces
 * @param constants the names of those that other classes may inline
 * @param concrete whether it is a top-level class that can have instances
 */
record ClassFile(
        String name,
        String source,
        Set<String> mentions,
        boolean managed,
        List<String> supertypes,
        Set<String> constants,
        boolean concrete) {
    private static final int UTF8_TAG = 1;
    private static final Pattern IN_DESCRIPTOR = Pattern.compile("L([^;<>()\\[:]++)[;<]");
    private static final Pattern INERT =
            Pattern.compile("L(?:java/lang|kotlin|scala|groovy|org/jspecify|org/junit)/.*");

    static ClassFile read(Path file) throws InputException {
        try {
            byte[] bytes = Files.readAllBytes(file);
            ClassReader reader = new ClassReader(bytes);
            Header header = new Header();
            reader.accept(header, ClassReader.SKIP_CODE);
            return new ClassFile(
                    javaName(reader.getClassName()),
                    header.source,
                    mentionsIn(reader, bytes),
                    header.managed,
                    Stream.concat(Stream.ofNullable(reader.getSuperName()), Stream.of(reader.getInterfaces()))
                            .map(ClassFile::javaName)
                            .toList(),
                    header.constants,
                    (reader.getAccess() & Opcodes.ACC_ABSTRACT) == 0
                            && !reader.getClassName().contains("$"));
        } catch (IOException | RuntimeException e) {
            // ASM has no exception of its own for a damaged file.
            throw new InputException(file.toString(), "cannot be read as a class (" + e + ")");
        }
    }

    private static Set<String> mentionsIn(ClassReader reader, byte[] bytes) throws IOException {
        Set<String> names = new HashSet<>();
        for (int item = 1; item < reader.getItemCount(); item++) {
            int start = reader.getItem(item);
            if (start > 0 && bytes[start - 1] == UTF8_TAG) {
                String text = new DataInputStream(new ByteArrayInputStream(bytes, start, bytes.length)).readUTF();
                names.add(javaName(text));
                IN_DESCRIPTOR.matcher(text).results().forEach(type -> names.add(javaName(type.group(1))));
            }
        }
        return names;
    }

    private static String javaName(String internal) {
        return TestName.topLevelClass(internal).replace('/', '.');
    }

    private static final class Header extends ClassVisitor {
        private final Set<String> constants = new HashSet<>();
        private String source = "";
        private boolean managed;

        Header() {
            super(Opcodes.ASM9);
        }

        @Override
        public void visitSource(@Nullable String file, @Nullable String debug) {
            source = file == null ? "" : file;
        }

        @Override
        public @Nullable FieldVisitor visitField(
                int access, String name, String descriptor, @Nullable String signature, @Nullable Object value) {
            if (value != null && (access & Opcodes.ACC_PRIVATE) == 0) {
                constants.add(name);
            }
            return null;
        }

        @Override
        public @Nullable AnnotationVisitor visitAnnotation(String descriptor, boolean visible) {
            managed |= visible && !INERT.matcher(descriptor).matches();
            return null;
        }
    }
}
