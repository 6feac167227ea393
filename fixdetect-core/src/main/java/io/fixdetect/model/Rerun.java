package io.fixdetect.model;

/**
 * What the gate had run again of one test.
 *
 * @param attempts all of the test's attempts in the build, of which the reruns are the last
 * @param passedAlone further reruns, which are not among the attempts since it passes only without the other tests
 * @param onBase the runs of the code without the change, and how many of them failed in the same way
 */
public record Rerun(TestId test, String variant, int attempts, int reruns, int passedAlone, Tally onBase) {
    public Rerun {
        if (reruns < 0 || reruns >= attempts) {
            throw new IllegalArgumentException(reruns + " of " + attempts + " attempts cannot be reruns");
        }
    }
}
