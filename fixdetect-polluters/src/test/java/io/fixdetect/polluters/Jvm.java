package io.fixdetect.polluters;

import java.lang.instrument.Instrumentation;
import java.lang.reflect.Proxy;

/** Stands in for what an agent is given. The POM already exports the one package that the agent would ask for. */
public final class Jvm {
    public static final Instrumentation WITHOUT_AGENT = (Instrumentation) Proxy.newProxyInstance(
            Jvm.class.getClassLoader(), new Class<?>[] {Instrumentation.class}, (proxy, method, arguments) -> null);

    private Jvm() {}
}
