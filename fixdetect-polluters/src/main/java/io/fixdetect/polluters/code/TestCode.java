package io.fixdetect.polluters.code;

import io.fixdetect.polluters.names.TestNames;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** Finds the methods that a runner calls for one test, or for the set-up and tear-down of one class. */
final class TestCode {
    /** The test's class, its supertypes, and the same for the classes that it is nested in. */
    final Set<String> classes = new HashSet<>();

    final List<MethodEffects> entries = new ArrayList<>();

    /** The rules and extensions that those classes name in their annotations. */
    final List<String> extensions = new ArrayList<>();

    final String className;
    private final CodeIndex index;
    private final String method;
    private boolean hasTheTest;
    private boolean callsByName;

    TestCode(CodeIndex index, String test) {
        this.index = index;
        this.className = TestNames.classOf(test).replace('.', '/');
        this.method =
                test.contains("#") ? TestNames.withoutArguments(test.substring(test.indexOf('#') + 1)) : "<clinit>";
        for (int end = className.length(); end > 0; end = className.lastIndexOf('$', end - 1)) {
            readWithSupertypes(className.substring(0, end));
        }
    }

    /** False if a runner has named the test as it likes, or its class files do not tell what it calls. */
    boolean isKnown() {
        return !callsByName && (hasTheTest || (method.equals("<clinit>") && !classes.isEmpty()));
    }

    private void readWithSupertypes(@Nullable String name) {
        ClassNode type = index.classOf(name);
        if (type != null && classes.add(type.name)) {
            callsByName |= type.interfaces.contains("groovy/lang/GroovyObject");
            read(type);
            readWithSupertypes(type.superName);
            for (String implemented : type.interfaces) {
                readWithSupertypes(implemented);
            }
        }
    }

    private void read(ClassNode type) {
        for (MethodNode next : type.methods) {
            boolean isTheTest = TestNames.withoutArguments(next.name).equals(method);
            hasTheTest |= isTheTest;
            MethodEffects entry =
                    isTheTest || isAFixture(next) ? index.methodOf(type.name, next.name, next.desc) : null;
            if (entry != null) {
                entries.add(entry);
            }
        }
        for (AnnotationNode annotation : orNone(type.visibleAnnotations)) {
            addExtensions(annotation.values);
        }
    }

    private void addExtensions(@Nullable Object value) {
        if (value instanceof Type type) {
            extensions.add(type.getInternalName());
        } else if (value instanceof List<?> values) {
            for (Object next : values) {
                addExtensions(next);
            }
        }
    }

    private boolean isAFixture(MethodNode candidate) {
        for (AnnotationNode annotation : orNone(candidate.visibleAnnotations)) {
            String name = annotation.desc;
            if (name.contains("/Before") || name.contains("/After")) {
                // A class's set-up is not part of a test.
                return method.equals("<clinit>") || !(name.endsWith("Class;") || name.endsWith("All;"));
            }
        }
        return Set.of("<init>", "setUp", "tearDown").contains(candidate.name);
    }

    private static List<AnnotationNode> orNone(@Nullable List<AnnotationNode> annotations) {
        return annotations == null ? List.of() : annotations;
    }
}
