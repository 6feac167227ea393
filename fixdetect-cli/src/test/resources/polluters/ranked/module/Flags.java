package common;

/** Packed as another module of the project. */
public class Flags { public static boolean beta; }
