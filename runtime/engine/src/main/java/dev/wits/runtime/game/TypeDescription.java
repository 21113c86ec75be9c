package dev.wits.runtime.game;

import dev.wits.program.DeclaredType;
import dev.wits.program.Parameter;
import dev.wits.program.catalogue.AttributeType;
import dev.wits.program.catalogue.AttributeType.Range;
import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.Namespace;
import dev.wits.program.expression.Expr;
import dev.wits.program.expression.Variable;
import dev.wits.program.text.Markup;
import dev.wits.program.value.NameType;
import dev.wits.program.value.Numbers;
import dev.wits.program.value.ValueType;
import dev.wits.runtime.EventSetup;
import dev.wits.runtime.NameKind;
import dev.wits.runtime.Setup;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a game has said about one of its types: an element of its palette, in the making. */
final class TypeDescription implements EventSetup {
    final String name;

    /** Those that its parameters take. */
    final List<Class<?>> objectClasses = new ArrayList<>();

    private final String tag;
    private final Map<String, String> attributes = new LinkedHashMap<>();
    private final Map<String, ParameterDescription> parameters = new LinkedHashMap<>();

    TypeDescription(ElementType type, String name) {
        if (name.isBlank()) {
            throw new IllegalArgumentException("A type needs a name");
        }
        this.name = name;
        this.tag = type.name();
        attributes.put("Name", name);
    }

    boolean is(ElementType type) {
        return tag.equals(type.name());
    }

    TypeDescription say(String attribute, String value) {
        attributes.put(attribute, value);
        return this;
    }

    @Override
    public EventSetup help(String sentence) {
        return say("Help", sentence);
    }

    @Override
    public Setup.Description parameter(String name, String type) {
        return declare(name, typeNamed(type), false);
    }

    /** Takes any name that is not built in for an object type's, which {@link GameTypes} then checks. */
    static ValueType typeNamed(String type) {
        return ValueType.named(type)
                .orElseGet(() -> type.endsWith("[]")
                        ? ValueType.objectOf(type.substring(0, type.length() - 2))
                                .list()
                        : ValueType.objectOf(type));
    }

    static ValueType listOf(String itemType) {
        if (itemType.endsWith("[]")) {
            throw new IllegalArgumentException("Name the type of the list's items: '" + itemType.replace("[]", "")
                    + "', and not '" + itemType + "'");
        }
        return typeNamed(itemType + "[]");
    }

    ValueType typeOf(Class<?> objectClass) {
        objectClasses.add(objectClass);
        return ValueType.objectOf(objectClass.getSimpleName());
    }

    ParameterDescription declare(String name, ValueType type, boolean output) {
        ParameterDescription described = new ParameterDescription(name, type, output);
        ParameterDescription first = parameters.putIfAbsent(name, described);
        if (first != null && !(first.type.equals(type) && first.output == output)) {
            throw new IllegalArgumentException(this.name + " asks for " + name + " in two different ways");
        }
        return first == null ? described : first;
    }

    ParameterDescription declared(String name) {
        ParameterDescription parameter = parameters.get(name);
        if (parameter == null) {
            throw new IllegalArgumentException("Ask for the parameter '" + name + "' before describing it");
        }
        return parameter;
    }

    Collection<ParameterDescription> parameters() {
        return parameters.values();
    }

    /** Returns it as a program declares its own, unless it is a property or an enum. */
    Optional<DeclaredType> declared() {
        List<Parameter> all =
                parameters.values().stream().map(ParameterDescription::declared).toList();
        ValueType result = ValueType.named(attributes.getOrDefault("Type", "")).orElse(ValueType.NULL);
        boolean instant = attributes.containsKey("Instant");
        boolean decorator = attributes.containsKey("Children");
        return Stream.of(Namespace.values())
                .filter(namespace ->
                        namespace.holdsTypes() && namespace.declaredBy().equals(tag))
                .findFirst()
                .map(namespace ->
                        new DeclaredType(namespace, name, all, result, instant, decorator, Variable.Home.AGENT));
    }

    /** Takes the game's enums, since one that is called {@code DoorName}, say, hides that type of name. */
    String xml(Collection<String> enums) {
        String start = "  <" + tag + xml(attributes);
        if (parameters.isEmpty()) {
            return start + "/>\n";
        }
        return parameters.values().stream()
                .map(parameter -> "    <Parameter" + xml(parameter.attributesBeside(enums)) + "/>\n")
                .collect(Collectors.joining("", start + ">\n", "  </" + tag + ">\n"));
    }

    private static String xml(Map<String, String> attributes) {
        return attributes.entrySet().stream()
                .filter(entry -> !entry.getValue().isEmpty())
                .map(entry -> " " + entry.getKey() + "=\"" + Markup.attribute(entry.getValue(), '"') + "\"")
                .collect(Collectors.joining());
    }

    static final class ParameterDescription implements Setup.Description {
        final String name;
        final ValueType type;
        final boolean output;
        private final Map<String, String> attributes = new LinkedHashMap<>();

        private @Nullable Object initial;
        private Range range = Range.ANY;

        private ParameterDescription(String name, ValueType type, boolean output) {
            this.initial = type.zero();
            this.name = name;
            this.type = type;
            this.output = output;
            say("Name", name).say("Type", type.name()).say("Direction", output ? "Out" : "");
        }

        private Map<String, String> attributesBeside(Collection<String> enums) {
            Map<String, String> said = new LinkedHashMap<>(attributes);
            String item = said.getOrDefault("Type", "").replace("[]", "");
            for (String declared : enums) {
                if (declared.equalsIgnoreCase(item)) {
                    said.put("Type", type.name());
                }
            }
            return said;
        }

        void byDefault(@Nullable Object value, String text) {
            initial = value;
            say("Default", text);
        }

        Parameter declared() {
            Variable.Home home = output ? Variable.Home.OUT_PARAMETER : Variable.Home.IN_PARAMETER;
            Variable variable = new Variable(name, type, home, new Expr.Constant(type, initial, Expr.Span.NONE));
            AttributeType attribute = Parameter.of(variable, attributes.containsKey("Required"), range)
                    .attribute();
            return new Parameter(attribute.in(attributes.getOrDefault("Unit", "")), variable);
        }

        ParameterDescription say(String attribute, String value) {
            attributes.put(attribute, value);
            return this;
        }

        @Override
        public Setup.Description help(String sentence) {
            return say("Help", sentence);
        }

        @Override
        public Setup.Description unit(String unit) {
            return say("Unit", unit);
        }

        @Override
        public Setup.Description range(double min, double max) {
            range = new Range(
                    Double.isFinite(min) ? min : Range.ANY.min(), Double.isFinite(max) ? max : Range.ANY.max());
            return say("Min", Double.isFinite(min) ? Numbers.text(min) : "")
                    .say("Max", Double.isFinite(max) ? Numbers.text(max) : "");
        }

        @Override
        public Setup.Description required() {
            return say("Required", "true");
        }

        @Override
        public Setup.Description names(NameKind kind) {
            if (!(type.isList() ? type.item() : type).equals(ValueType.STRING)) {
                throw new IllegalArgumentException(
                        name + " is " + type.withArticle() + ", and only text can be a name");
            }
            return say("Type", NameType.valueOf(kind.name()).spelling() + (type.isList() ? "[]" : ""));
        }

        @Override
        public Setup.Description creates(NameKind kind) {
            names(kind);
            return say("Creates", "true");
        }
    }
}
