package io.fixdetect.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** Per-test coverage, summed up: how many failing and how many passing tests ran each element of a program. */
public final class Spectrum {
    private final List<String> elements;
    private final int[] failedBy;
    private final int[] passedBy;
    private final List<String> failingTests;
    private final int passingTests;

    private Spectrum(Builder builder) {
        elements = builder.elements;
        failedBy = builder.failedBy.clone();
        passedBy = builder.passedBy.clone();
        failingTests = List.copyOf(builder.failingTests);
        passingTests = builder.passingTests;
    }

    /**
     * Starts a spectrum.
     *
     * @param elements lines as {@code pkg.Class#method(types):line}, or methods as {@code pkg.Class#method(types)}
     */
    public static Builder builder(List<String> elements) {
        return new Builder(elements);
    }

    public List<String> elements() {
        return elements;
    }

    /** The names of the tests that failed; empty ones where they are not known. */
    public List<String> failingTests() {
        return failingTests;
    }

    public int passingTests() {
        return passingTests;
    }

    /** How many failing tests ran the element at an index. */
    public int failingThatRan(int element) {
        return failedBy[element];
    }

    public int passingThatRan(int element) {
        return passedBy[element];
    }

    /** Takes one test at a time, so that the whole matrix is never in memory. Not thread-safe. */
    public static final class Builder {
        private final List<String> elements;
        private final int[] failedBy;
        private final int[] passedBy;
        private final List<String> failingTests = new ArrayList<>();
        private int passingTests;

        private Builder(List<String> elements) {
            this.elements = List.copyOf(elements);
            failedBy = new int[elements.size()];
            passedBy = new int[elements.size()];
        }

        /**
         * Adds a test.
         *
         * @param name {@code pkg.Class#method}, or the empty string
         * @param covered the indexes of the elements that it ran
         */
        public Builder test(String name, boolean failed, int... covered) {
            BitSet ran = new BitSet();
            Arrays.stream(covered).map(this::checked).forEach(ran::set);
            int[] counts = failed ? failedBy : passedBy;
            ran.stream().forEach(element -> counts[element]++);
            if (failed) {
                failingTests.add(name);
            } else {
                passingTests++;
            }
            return this;
        }

        private int checked(int element) {
            if (element < 0 || element >= elements.size()) {
                throw new IllegalArgumentException(
                        "a test covers element " + element + ", but there are " + elements.size() + ", counted from 0");
            }
            return element;
        }

        public Spectrum build() {
            return new Spectrum(this);
        }
    }
}
