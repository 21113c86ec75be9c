package dev.wits.runtime.game.annotated;

import dev.wits.program.Parameter;
import dev.wits.program.text.Spelling;
import dev.wits.program.value.NameType;
import dev.wits.program.value.Numbers;
import dev.wits.program.value.ValueType;
import dev.wits.runtime.NameKind;
import dev.wits.runtime.Param;
import dev.wits.runtime.Setup;
import dev.wits.runtime.Vector;
import dev.wits.runtime.game.NodeSetup;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a {@link Param} says, if there is one. Whatever does not suit the parameter's type is refused. */
final class ParameterSettings {
    private static final double MILLISECONDS = 1000;

    private final String name;
    private final String byDefault;
    private final String type;
    private final @Nullable Param param;

    ParameterSettings(String usualName, @Nullable Param param) {
        this.param = param;
        this.name = param == null || param.value().isEmpty() ? usualName : param.value();
        this.byDefault = param == null ? "" : param.byDefault();
        this.type = param == null ? "" : param.type();
    }

    String name() {
        return name;
    }

    boolean isDuration() {
        return type.equalsIgnoreCase(ValueType.DURATION.name());
    }

    String itemType() {
        if (!type.endsWith("[]")) {
            throw new IllegalArgumentException(name + " is a list; say of what, as in @Param(type = \"Vector[]\")");
        }
        return NameType.in(type).isPresent() ? ValueType.STRING.name() : type.substring(0, type.length() - 2);
    }

    boolean boolDefault() {
        if (!List.of("", "true", "false").contains(byDefault.toLowerCase(Locale.ROOT))) {
            throw badDefault("write true or false");
        }
        return Boolean.parseBoolean(byDefault);
    }

    int intDefault() {
        double number = number(byDefault, 1, "write a whole number");
        if (number != (int) number) {
            throw badDefault("write a whole number");
        }
        return (int) number;
    }

    double floatDefault() {
        return number(byDefault, 1, "write a number such as 2.5 or, for a time, add type = \"Duration\"");
    }

    double durationDefault() {
        String remedy = "write it as 1.5s or 250ms";
        double seconds = number(
                byDefault.replaceAll("(?<=[\\d.]) ?m?s$", ""), byDefault.endsWith("ms") ? MILLISECONDS : 1, remedy);
        if (seconds < 0) {
            throw badDefault(remedy);
        }
        return seconds;
    }

    private double number(String text, double divisor, String remedy) {
        double number = text.isEmpty() ? 0 : Numbers.parse(text) / divisor;
        if (!Double.isFinite(number)) {
            throw badDefault(remedy);
        }
        if (param != null && !param.required() && (number < param.min() || number > param.max())) {
            throw new IllegalArgumentException(name + " is " + Numbers.text(number)
                    + " when it is left out, which is outside its range; change byDefault, or make it required");
        }
        return number;
    }

    boolean hasDefault() {
        return !byDefault.isEmpty();
    }

    Vector vectorDefault() {
        double[] parts = Stream.of(byDefault.split(",", -1))
                .map(String::strip)
                .mapToDouble(Numbers::parse)
                .toArray();
        if (parts.length != 3 || !DoubleStream.of(parts).allMatch(Double::isFinite)) {
            throw badDefault("write all three numbers, as in 4, 0, 2");
        }
        return Vector.of(parts[0], parts[1], parts[2]);
    }

    String textDefault() {
        return byDefault;
    }

    Enum<?> enumDefault(Enum<?>[] constants) {
        String wanted = byDefault.replace("_", "");
        List<String> names = Stream.of(constants).map(Enum::name).toList();
        return Stream.of(constants)
                .filter(constant ->
                        wanted.isEmpty() || constant.name().replace("_", "").equalsIgnoreCase(wanted))
                .findFirst()
                .orElseThrow(() -> badDefault(Spelling.oneOf(names, "name one of its constants")));
    }

    private IllegalArgumentException badDefault(String remedy) {
        return new IllegalArgumentException(name + " cannot default to " + Spelling.quote(byDefault) + "; " + remedy);
    }

    /** Tells a node all the rest, once the parameter has been asked for. */
    void describe(Setup node) {
        if (param == null) {
            return;
        }
        Parameter asked = ((NodeSetup) node).declared(name);
        Setup.Description description = node.describe(name).help(param.help()).unit(param.unit());
        boolean hasLiterals = asked.type().isNumber()
                || List.of(ValueType.Kind.BOOL, ValueType.Kind.STRING, ValueType.Kind.VECTOR)
                        .contains(asked.type().kind());
        if (hasDefault() && (asked.isOutput() || !hasLiterals)) {
            throw badDefault("only a Bool, a number, a text, an enum or a Vector that is read can have a default");
        }
        if (Double.isFinite(param.min()) || Double.isFinite(param.max())) {
            if (!asked.type().isNumber() || param.min() > param.max()) {
                throw new IllegalArgumentException(
                        name + " cannot have this range; min and max are for numbers, least first");
            }
            description.range(param.min(), param.max());
        }
        if (param.required()) {
            description.required();
        }
        Optional<NameType> names = NameType.in(type);
        names.ifPresent(kind -> description.names(NameKind.valueOf(kind.name())));
        if (!type.isEmpty()
                && !asked.type()
                        .name()
                        .equalsIgnoreCase(
                                NameType.valueTypeOf(type).map(ValueType::name).orElse(type))) {
            throw new IllegalArgumentException(name + " is " + asked.type().withArticle()
                    + " by its Java type, and cannot be " + Spelling.quote(type) + "; change one or the other");
        }
    }
}
