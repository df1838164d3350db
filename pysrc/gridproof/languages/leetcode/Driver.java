package gridproof;

import java.io.*;
import java.lang.reflect.*;
import java.util.*;

/** Calls a method of Solution on each case of standard input. It needs only Java 8. */
public final class Driver {
    private final String text;
    private int at = 0;
    private int argument = 0;

    private Driver() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        byte[] block = new byte[1 << 16];
        for (int count; (count = System.in.read(block)) > 0; ) bytes.write(block, 0, count);
        text = bytes.toString("UTF-8");
    }

    public static void serve(Class<?> solution, String name, int count) throws Exception {
        // The solution's own prints go to standard error.
        PrintStream answers = System.out;
        System.setOut(new PrintStream(new BufferedOutputStream(System.err, 1 << 16)));
        Method method = methodOf(solution, name, count);
        Constructor<?> constructor = solution.getDeclaredConstructor();
        method.setAccessible(true);
        constructor.setAccessible(true);
        Driver input = new Driver();
        try {
            while (input.peek() != 0) {
                Object[] arguments = input.readAll(method.getGenericParameterTypes());
                Object answer = method.invoke(constructor.newInstance(), arguments);
                StringBuilder out = new StringBuilder();
                write(out, method.getReturnType() == void.class ? firstList(arguments) : answer);
                answers.println(out);
            }
        } catch (InvocationTargetException wrapper) {
            fail(wrapper.getCause());
        } finally {
            System.out.flush();
        }
    }

    private static Method methodOf(Class<?> solution, String name, int count) {
        return Arrays.stream(solution.getDeclaredMethods())
                .filter(each -> each.getName().equals(name) && each.getParameterCount() == count)
                .max(Comparator.comparing(each -> Modifier.isPublic(each.getModifiers())))
                .get();
    }

    /** Shows the error with the solution's own calls, and none of ours. */
    private static void fail(Throwable error) {
        List<StackTraceElement> calls = new ArrayList<>();
        for (StackTraceElement call : error.getStackTrace()) {
            if (call.getClassName().matches("(jdk\\.internal|sun|java\\.lang)\\.reflect\\..*")) break;
            calls.add(call);
        }
        error.setStackTrace(calls.toArray(new StackTraceElement[0]));
        System.out.flush();
        error.printStackTrace();
        System.exit(1);
    }

    private static Object firstList(Object[] arguments) {
        for (Object each : arguments) {
            if (each instanceof List || each.getClass().isArray()) return each;
        }
        return null;
    }

    private char peek() {
        while (at < text.length() && ", \r\n".indexOf(text.charAt(at)) >= 0) at++;
        return at < text.length() ? text.charAt(at) : 0;
    }

    private void require(boolean fits) {
        if (fits) return;
        System.err.println("The type of parameter " + argument + " does not fit its argument.");
        System.exit(1);
    }

    private Object[] readAll(Type[] types) {
        Object[] values = new Object[types.length];
        for (argument = 1; argument <= types.length; argument++) {
            values[argument - 1] = read(types[argument - 1]);
        }
        return values;
    }

    private Object read(Type type) {
        if (type instanceof ParameterizedType) {
            return items(((ParameterizedType) type).getActualTypeArguments()[0]);
        }
        require(type instanceof Class);
        Class<?> kind = (Class<?>) type;
        if (kind.isArray()) {
            List<Object> items = items(kind.getComponentType());
            Object array = Array.newInstance(kind.getComponentType(), items.size());
            for (int i = 0; i < items.size(); i++) Array.set(array, i, items.get(i));
            return array;
        }
        if (kind == String.class) return word();
        if (isLetter(kind)) {
            String letters = word();
            require(letters.length() == 1);
            return letters.charAt(0);
        }
        peek();
        int start = at;
        while (at < text.length() && ",] \r\n".indexOf(text.charAt(at)) < 0) at++;
        String token = text.substring(start, at);
        try {
            if (kind == int.class || kind == Integer.class) return Integer.valueOf(token);
            if (kind == long.class || kind == Long.class) return Long.valueOf(token);
            if (kind == double.class || kind == Double.class) return Double.valueOf(token);
        } catch (NumberFormatException error) {
            require(false);
        }
        require((kind == boolean.class || kind == Boolean.class) && token.matches("true|false|0|1"));
        return token.equals("true") || token.equals("1");
    }

    private static boolean isLetter(Type type) {
        return type == char.class || type == Character.class;
    }

    private List<Object> items(Type type) {
        List<Object> items = new ArrayList<>();
        if (isLetter(type)) {
            for (char letter : word().toCharArray()) items.add(letter);
            return items;
        }
        require(peek() == '[');
        for (at++; peek() != ']'; ) items.add(read(type));
        at++;
        return items;
    }

    /** A word and a list of its characters are read alike. */
    private String word() {
        StringBuilder word = new StringBuilder();
        if (peek() == '[') {
            for (at++; peek() != ']'; ) word.append(word());
        } else {
            require(peek() == '"');
            for (at++; text.charAt(at) != '"'; at++) {
                word.append(text.charAt(text.charAt(at) == '\\' ? ++at : at));
            }
        }
        at++;
        return word.toString();
    }

    private static void write(StringBuilder out, Object value) {
        if (value instanceof String || value instanceof Character) {
            String escaped = value.toString().replace("\\", "\\\\").replace("\"", "\\\"");
            out.append('"').append(escaped).append('"');
        } else if (value instanceof Collection) {
            write(out, ((Collection<?>) value).toArray());
        } else if (value != null && value.getClass().isArray()) {
            out.append('[');
            for (int i = 0; i < Array.getLength(value); i++) {
                write(out.append(i > 0 ? "," : ""), Array.get(value, i));
            }
            out.append(']');
        } else {
            out.append(value);
        }
    }
}
