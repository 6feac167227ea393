package io.fixdetect.polluters.run;

import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.MethodDescriptor;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.MethodOrdererContext;

/** Puts a Jupiter class's methods in the order that the run was given. */
public final class PlannedOrder implements MethodOrderer {
    @Override
    public void orderMethods(MethodOrdererContext context) {
        List<String> tests = context.getConfigurationParameter("fixdetect.order")
                .orElse("")
                .lines()
                .toList();
        String prefix = context.getTestClass().getName() + "#";
        context.getMethodDescriptors()
                .sort(Comparator.comparingInt((MethodDescriptor method) ->
                        tests.indexOf(prefix + method.getMethod().getName())));
    }
}
