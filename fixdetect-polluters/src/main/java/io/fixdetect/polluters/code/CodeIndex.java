package io.fixdetect.polluters.code;

import io.fixdetect.polluters.filter.HeapFilter;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.analysis.AnalyzerException;

/** Finds the methods and fields that instructions name, reading class files only as they are needed. Not thread-safe. */
public final class CodeIndex {
    /** Parsed classes are large, and take the tests' memory. */
    private static final int MOST_CLASSES = 100;

    /** With more, a call says little about which of them runs. */
    private static final int MOST_SUBTYPES = 10;

    final ProjectClasses project;
    private final Map<String, @Nullable ClassNode> classes = new HashMap<>();
    private final Map<String, @Nullable MethodEffects> methods = new HashMap<>();

    public CodeIndex(ProjectClasses project) {
        this.project = project;
    }

    /** Null for the JDK's and tools' classes, and for those that cannot be read. */
    @Nullable
    ClassNode classOf(@Nullable String name) {
        if (name == null || name.startsWith("java/") || HeapFilter.isTool(name.replace('/', '.'))) {
            return null;
        }
        if (!classes.containsKey(name)) {
            if (classes.size() == MOST_CLASSES) {
                classes.clear();
            }
            classes.put(name, parse(ClassBytes.of(name)));
        }
        return classes.get(name);
    }

    private static @Nullable ClassNode parse(byte @Nullable [] bytes) {
        if (bytes == null) {
            return null;
        }
        try {
            ClassNode type = new ClassNode();
            new ClassReader(bytes).accept(type, ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
            return type;
        } catch (RuntimeException newerThanAsm) {
            return null;
        }
    }

    /** The method that a class declares or inherits. */
    @Nullable
    MethodEffects methodOf(String owner, String name, String descriptor) {
        String key = owner + "." + name + descriptor;
        if (!methods.containsKey(key)) {
            methods.put(key, read(classOf(owner), name, descriptor));
        }
        return methods.get(key);
    }

    private @Nullable MethodEffects read(@Nullable ClassNode type, String name, String descriptor) {
        if (type == null) {
            return null;
        }
        for (MethodNode method : type.methods) {
            if (method.name.equals(name) && method.desc.equals(descriptor)) {
                try {
                    return new MethodEffects(type.name, method);
                } catch (AnalyzerException | RuntimeException unreadable) {
                    return null;
                }
            }
        }
        return methodOf(type.superName, name, descriptor);
    }

    /** The method that is named, and those that override it in the project's loaded classes. */
    List<MethodEffects> targetsOf(MethodInsnNode call) {
        List<String> owners = new ArrayList<>(List.of(call.owner));
        boolean isVirtual = call.getOpcode() == Opcodes.INVOKEVIRTUAL || call.getOpcode() == Opcodes.INVOKEINTERFACE;
        for (int i = 0; isVirtual && i < owners.size() && owners.size() <= MOST_SUBTYPES; i++) {
            owners.addAll(project.subtypesOf(owners.get(i)));
        }
        List<MethodEffects> targets = new ArrayList<>();
        for (String owner : owners.size() > MOST_SUBTYPES ? List.of(call.owner) : owners) {
            MethodEffects target = methodOf(owner, call.name, call.desc);
            if (target != null) {
                targets.add(target);
            }
        }
        return targets;
    }

    /** Whether an instruction means this field, which it may name by a subclass. */
    boolean names(FieldInsnNode access, Field field) {
        if (!access.name.equals(field.getName())) {
            return false;
        }
        String declaring = Type.getInternalName(field.getDeclaringClass());
        for (ClassNode type = classOf(access.owner); type != null; type = classOf(type.superName)) {
            if (type.name.equals(declaring) || type.interfaces.contains(declaring)) {
                return true;
            }
        }
        return false;
    }
}
