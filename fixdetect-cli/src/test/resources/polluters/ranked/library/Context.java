package lib;

public class Context {
    public interface Login { void setUser(String user); String getUser(); }

    public static void setLanguage(String language) { Languages.CURRENT.set(language); }
    public static Login login() { return in(Logins.CURRENT); }
    public static Login other() { return in(OtherLogins.CURRENT); }

    private static Login in(ThreadLocal<Login> local) { if (local.get() == null) local.set(new PlainLogin()); return local.get(); }
}

class Languages { static final ThreadLocal<String> CURRENT = new ThreadLocal<>() {}; }

class Logins { static final ThreadLocal<Context.Login> CURRENT = new ThreadLocal<>(); }

class OtherLogins { static final ThreadLocal<Context.Login> CURRENT = new ThreadLocal<>(); }

class PlainLogin implements Context.Login {
    private String user;

    public void setUser(String name) { user = name; }
    public String getUser() { return user; }
}
