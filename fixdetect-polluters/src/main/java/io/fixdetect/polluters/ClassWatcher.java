package io.fixdetect.polluters;

import io.fixdetect.polluters.code.ProjectClasses;
import io.fixdetect.polluters.filter.HeapFilter;
import java.lang.instrument.ClassFileTransformer;
import java.lang.ref.WeakReference;
import java.security.ProtectionDomain;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.FieldVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Notes the classes that have static state as they are loaded, and puts in the calls to {@link Hooks}. Thread-safe. */
final class ClassWatcher implements ClassFileTransformer {
    /**
     * A class that was about to be defined.
     *
     * @param own whether it is the project's
     * @param startsBlank whether it is known to have no initialiser
     */
    record Loaded(String name, WeakReference<ClassLoader> loader, boolean own, boolean startsBlank) {}

    private final Queue<Loaded> loaded = new ConcurrentLinkedQueue<>();
    private final ProjectClasses project = new ProjectClasses();
    private final boolean watchesFirstUse;

    ClassWatcher(boolean watchesFirstUse) {
        this.watchesFirstUse = watchesFirstUse;
    }

    ProjectClasses project() {
        return project;
    }

    /** Whether the project's classes tell what they read and set. */
    boolean seesAccesses() {
        return watchesFirstUse;
    }

    @Nullable
    Loaded poll() {
        return loaded.poll();
    }

    @Override
    public byte @Nullable [] transform(
            @Nullable ClassLoader loader,
            @Nullable String internalName,
            @Nullable Class<?> redefined,
            @Nullable ProtectionDomain domain,
            byte[] bytes) {
        if (loader == null
                || internalName == null
                || internalName.startsWith("io/fixdetect/polluters/")
                || internalName.startsWith("jdk/")
                || loader == ClassLoader.getPlatformClassLoader()) {
            return null;
        }
        if (HookInjector.isOfJUnit(internalName)) {
            return seesTheAgent(loader) ? HookInjector.into(internalName, bytes, true, false) : null;
        }
        String name = internalName.replace('/', '.');
        if (HeapFilter.isTool(name)) {
            if (redefined == null) {
                loaded.add(new Loaded(name, new WeakReference<>(loader), false, false));
            }
            return null;
        }
        boolean own = project.add(name, domain);
        Statics statics = Statics.of(bytes);
        for (String supertype : own ? statics.supertypes : List.<String>of()) {
            project.addSubtype(internalName, supertype);
        }
        boolean followed = own && watchesFirstUse && loader == Hooks.class.getClassLoader();
        // A class that a mocking tool has the JVM transform again is known, but has lost its calls.
        if (statics.any && redefined == null) {
            loaded.add(new Loaded(name, new WeakReference<>(loader), own, followed && !statics.initialiser));
        }
        return followed ? HookInjector.into(internalName, bytes, statics.any && statics.initialiser, true) : null;
    }

    private static boolean seesTheAgent(ClassLoader loader) {
        for (ClassLoader next = loader; next != null; next = next.getParent()) {
            if (next == Hooks.class.getClassLoader()) {
                return true;
            }
        }
        return false;
    }

    /** Listing a class's fields by reflection loads their classes, so it is done only where there is something to find. */
    private static final class Statics extends ClassVisitor {
        private final List<String> supertypes = new ArrayList<>();
        private boolean any;
        private boolean initialiser;

        private Statics() {
            super(Opcodes.ASM9);
        }

        static Statics of(byte[] bytes) {
            Statics statics = new Statics();
            try {
                ClassReader in = new ClassReader(bytes);
                in.accept(statics, ClassReader.SKIP_CODE | ClassReader.SKIP_DEBUG);
                statics.supertypes.add(in.getSuperName());
                Collections.addAll(statics.supertypes, in.getInterfaces());
            } catch (RuntimeException newerThanAsm) {
                statics.any = true;
                statics.initialiser = true;
            }
            return statics;
        }

        @Override
        public @Nullable FieldVisitor visitField(
                int access, String name, String descriptor, @Nullable String signature, @Nullable Object value) {
            any |= HookInjector.holdsState(access, descriptor);
            return null;
        }

        @Override
        public @Nullable MethodVisitor visitMethod(
                int access,
                String name,
                String descriptor,
                @Nullable String signature,
                String @Nullable [] exceptions) {
            initialiser |= name.equals("<clinit>");
            return null;
        }
    }
}
