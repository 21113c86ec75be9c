package dev.wits.importers.translation;

import dev.wits.program.catalogue.Namespace;
import dev.wits.program.value.ValueType;
import dev.wits.schema.declaration.TypeDeclaration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;

/** An action, a condition or a control that a file uses, and that the game must provide. */
public final class GameType {
    /** How the help of a task begins that names its Java class. */
    public static final String CLASS_HELP = "In gdx-ai, ";

    public final Kind kind;
    public final String name;
    public final SourceRef origin;
    final Map<String, Port> ports = new LinkedHashMap<>();
    public String help = "";

    private final UniqueNames portNames = new UniqueNames();
    private final Function<String, InferredType> guesses;

    /** What sort of type it is. */
    public enum Kind {
        ACTION("Action", Namespace.ACTION),
        INSTANT("Action", Namespace.ACTION),
        CONDITION("Condition", Namespace.CONDITION),
        CONTROL("Control", Namespace.CONTROL),
        DECORATOR("Control", Namespace.CONTROL);

        public final String tag;
        final Namespace namespace;

        Kind(String tag, Namespace namespace) {
            this.tag = tag;
            this.namespace = namespace;
        }
    }

    /** One of its parameters. */
    public static final class Port {
        public final String name;
        public final InferredType guess;
        public SourceRef origin;
        public String direction = "";
        public String initial = "";
        public String help = "";
        public String unit = "";
        public boolean hasStatedType;

        private Port(String name, InferredType guess, SourceRef origin) {
            this.name = name;
            this.guess = guess;
            this.origin = origin;
        }

        public void giveLiteral(OutputElement node, String literal, ValueType type) {
            guess.isGiven(type);
            node.give(name, guess.spellArgument(literal));
        }
    }

    GameType(Kind kind, String name, SourceRef origin, Function<String, InferredType> guesses) {
        this.kind = kind;
        this.name = name;
        this.origin = origin;
        this.guesses = guesses;
    }

    /** Returns the parameter that the file knows by a name. */
    public Port port(String written) {
        return ports.computeIfAbsent(
                written, unused -> new Port(portNames.claimIdentifier(written), guesses.apply(written), origin));
    }

    OutputElement declaration() {
        OutputElement type = new OutputElement(kind.tag + "Type", origin)
                .with("Name", name)
                .with("Instant", kind == Kind.INSTANT ? "true" : "")
                .with("Children", kind == Kind.DECORATOR ? "One" : "")
                .with("Help", help);
        ports.values()
                .forEach(port -> type.add(new OutputElement("Parameter", port.origin)
                        .with("Name", port.name)
                        .with("Type", port.guess.type().name())
                        .with("Default", port.initial.isEmpty() ? "" : port.guess.spell(port.initial))
                        .with("Direction", port.direction)
                        .with("Unit", port.unit)
                        .with("Help", port.help)));
        return type;
    }

    /** Returns whether a declaration that the project has already serves for it. */
    boolean isServedBy(TypeDeclaration declared) {
        boolean isAnotherClass =
                help.startsWith(CLASS_HELP) && declared.help().startsWith(CLASS_HELP) && !help.equals(declared.help());
        return !isAnotherClass
                && (kind != Kind.CONTROL || !declared.isDecorator())
                && ports.values().stream()
                        .allMatch(port -> declared.parameters().stream()
                                .anyMatch(parameter -> parameter.name().equalsIgnoreCase(port.name)
                                        && parameter.type().equals(port.guess.type())
                                        && (!parameter.isOutput() || !port.direction.isEmpty())));
    }
}
