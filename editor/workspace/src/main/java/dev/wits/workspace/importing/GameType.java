package dev.wits.workspace.importing;

import dev.wits.program.catalogue.Namespace;
import dev.wits.program.value.ValueType;
import dev.wits.schema.project.Declared;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;

/** An action, a condition or a control that a file uses, and that the game must provide. */
final class GameType {
    /** How the help of a task begins that names its Java class. */
    static final String CLASS_HELP = "In gdx-ai, ";

    final Kind kind;
    final String name;
    final Origin origin;
    final Map<String, Port> ports = new LinkedHashMap<>();
    String help = "";

    private final Names portNames = new Names();
    private final Function<String, Guess> guesses;

    /** What sort of type it is. */
    enum Kind {
        ACTION("Action", Namespace.ACTION),
        INSTANT("Action", Namespace.ACTION),
        CONDITION("Condition", Namespace.CONDITION),
        CONTROL("Control", Namespace.CONTROL),
        DECORATOR("Control", Namespace.CONTROL);

        final String tag;
        final Namespace namespace;

        Kind(String tag, Namespace namespace) {
            this.tag = tag;
            this.namespace = namespace;
        }
    }

    /** One of its parameters. */
    static final class Port {
        final String name;
        final Guess guess;
        Origin origin;
        String direction = "";
        String initial = "";
        String help = "";
        String unit = "";
        boolean hasStatedType;

        private Port(String name, Guess guess, Origin origin) {
            this.name = name;
            this.guess = guess;
            this.origin = origin;
        }

        void giveLiteral(Tag node, String literal, ValueType type) {
            guess.isGiven(type);
            node.give(name, guess.spellArgument(literal));
        }
    }

    GameType(Kind kind, String name, Origin origin, Function<String, Guess> guesses) {
        this.kind = kind;
        this.name = name;
        this.origin = origin;
        this.guesses = guesses;
    }

    /** Returns the parameter that the file knows by a name. */
    Port port(String written) {
        return ports.computeIfAbsent(
                written, unused -> new Port(portNames.claimIdentifier(written), guesses.apply(written), origin));
    }

    Tag declaration() {
        Tag type = new Tag(kind.tag + "Type", origin)
                .with("Name", name)
                .with("Instant", kind == Kind.INSTANT ? "true" : "")
                .with("Children", kind == Kind.DECORATOR ? "One" : "")
                .with("Help", help);
        ports.values()
                .forEach(port -> type.add(new Tag("Parameter", port.origin)
                        .with("Name", port.name)
                        .with("Type", port.guess.type().name())
                        .with("Default", port.initial.isEmpty() ? "" : port.guess.spell(port.initial))
                        .with("Direction", port.direction)
                        .with("Unit", port.unit)
                        .with("Help", port.help)));
        return type;
    }

    /** Returns whether a declaration that the project has already serves for it. */
    boolean isServedBy(Declared declared) {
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
