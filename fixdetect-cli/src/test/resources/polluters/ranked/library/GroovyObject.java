package groovy.lang;

/** Every class that Groovy compiles implements an interface of this name. */
public interface GroovyObject {}
