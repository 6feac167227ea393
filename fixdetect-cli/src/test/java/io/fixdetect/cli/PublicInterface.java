package io.fixdetect.cli;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import io.fixdetect.model.Internal;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;
import picocli.CommandLine;

/** All that a program can call, as lines: the libraries' types and members, and the commands' options. */
final class PublicInterface {
    static final JavaClasses MAIN_CLASSES = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("io.fixdetect");

    private PublicInterface() {}

    static SortedSet<String> lines() {
        SortedSet<String> lines = new TreeSet<>();
        libraryTypes().filter(PublicInterface::isApi).forEach(type -> add(type, lines));
        add(new CommandLine(Main.class), lines);
        return lines;
    }

    static List<String> otherTypes() {
        return libraryTypes().filter(type -> !isApi(type)).map(Class::getName).toList();
    }

    private static Stream<Class<?>> libraryTypes() {
        return MAIN_CLASSES.stream()
                .filter(type -> !type.getName().matches("io\\.fixdetect\\.(cli|polluters)\\..*"))
                .map(JavaClass::reflect);
    }

    private static boolean isApi(Class<?> type) {
        return Modifier.isPublic(type.getModifiers())
                && !type.isAnnotationPresent(Internal.class)
                && !type.getPackage().isAnnotationPresent(Internal.class)
                && (type.getEnclosingClass() == null || isApi(type.getEnclosingClass()));
    }

    private static void add(Class<?> type, SortedSet<String> lines) {
        lines.add(type.getName() + (type.isInterface() ? " interface" : " class"));
        Stream.of(type.getGenericInterfaces()).forEach(base -> lines.add(type.getName() + " is " + base.getTypeName()));
        Stream.<Member[]>of(type.getDeclaredFields(), type.getDeclaredConstructors(), type.getDeclaredMethods())
                .flatMap(Arrays::stream)
                .filter(member -> Modifier.isPublic(member.getModifiers()) && !member.isSynthetic())
                .filter(member -> !((AnnotatedElement) member).isAnnotationPresent(Internal.class))
                .filter(member -> !List.of("equals", "hashCode", "toString").contains(member.getName()))
                .forEach(member -> lines.add(type.getName() + " " + signature(member, type)));
    }

    private static String signature(Member member, Class<?> type) {
        String full = member instanceof Field field ? field.toGenericString() : ((Executable) member).toGenericString();
        return full.replace(type.getName() + ".", "")
                .replaceAll("\\b(public|final|synchronized) |java\\.(lang|util)\\.", "");
    }

    private static void add(CommandLine command, SortedSet<String> lines) {
        String name = command.getCommandSpec().qualifiedName();
        lines.add(name);
        command.getCommandSpec().options().stream()
                .filter(option -> !option.usageHelp() && !option.versionHelp())
                .flatMap(option -> Stream.of(option.names()))
                .forEach(option -> lines.add(name + " " + option));
        command.getSubcommands().values().forEach(inner -> add(inner, lines));
    }
}
