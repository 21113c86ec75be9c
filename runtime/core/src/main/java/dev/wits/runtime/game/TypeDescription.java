package dev.wits.runtime.game;

import dev.wits.runtime.EventSetup;
import dev.wits.runtime.NameKind;
import dev.wits.runtime.Setup;
import dev.wits.schema.catalogue.ElementType;
import dev.wits.schema.value.Literals;
import dev.wits.schema.value.NameType;
import dev.wits.schema.value.ValueType;
import dev.wits.schema.xml.Markup;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;

/** What a game has said about one of its types: an element of its palette, in the making. */
final class TypeDescription implements EventSetup {
    private final String tag;
    private final Map<String, String> attributes = new LinkedHashMap<>();
    private final Map<String, ParameterDescription> parameters = new LinkedHashMap<>();

    TypeDescription(ElementType type, String name) {
        if (name.isBlank()) {
            throw new IllegalArgumentException("A type needs a name");
        }
        this.tag = type.name();
        attributes.put("Name", name);
    }

    /** Returns the type of a function's result, or "". */
    String resultType() {
        return attributes.getOrDefault("Type", "");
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

    static ValueType typeNamed(String type) {
        return ValueType.named(type)
                .orElseThrow(() -> new IllegalArgumentException(
                        "There is no type '" + type + "'; use one of " + ValueType.BUILT_IN));
    }

    ParameterDescription declare(String name, ValueType type, boolean output) {
        ParameterDescription described = new ParameterDescription(name, type, output);
        ParameterDescription first = parameters.putIfAbsent(name, described);
        if (first != null && !(first.type.equals(type) && first.output == output)) {
            throw new IllegalArgumentException(attributes.get("Name") + " asks for " + name + " in two different ways");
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

    String xml() {
        String start = "  <" + tag + xml(attributes);
        if (parameters.isEmpty()) {
            return start + "/>\n";
        }
        return parameters.values().stream()
                .map(parameter -> "    <Parameter" + xml(parameter.attributes) + "/>\n")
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

        private ParameterDescription(String name, ValueType type, boolean output) {
            this.name = name;
            this.type = type;
            this.output = output;
            say("Name", name).say("Type", type.name()).say("Direction", output ? "Out" : "");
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
            return say("Min", Double.isFinite(min) ? Literals.number(min) : "")
                    .say("Max", Double.isFinite(max) ? Literals.number(max) : "");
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
