package dev.wits.importers.btcpp;

import static dev.wits.program.text.Spelling.quote;
import static java.util.Objects.requireNonNull;

import dev.wits.importers.translation.InferredType;
import dev.wits.importers.translation.InferredType.Use;
import dev.wits.importers.translation.KnownFacts;
import dev.wits.importers.translation.LocalVariables;
import dev.wits.importers.translation.OutputElement;
import dev.wits.importers.translation.SourceRef;
import dev.wits.importers.translation.Translation;
import dev.wits.importers.translation.UniqueNames;
import dev.wits.program.value.ValueType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Decides where each key of BehaviorTree.CPP's blackboards lives. Trees that see the main tree's keys share one
 * blackboard. In any other, a key that a caller maps is a parameter, and the rest are its own variables.
 */
final class BlackboardKeys {
    private static final Pattern KEY = Pattern.compile("\\$?\\{([^{}\"]+)}");

    private final TreeFiles files;
    private final Translation translation;
    private final KnownFacts knowledge;
    private final UniqueNames names = new UniqueNames();
    private final Map<String, String> identifiers = new HashMap<>();
    private final Map<String, Scope> scopes = new HashMap<>();
    private final Map<String, SourceRef> shared = new LinkedHashMap<>();

    BlackboardKeys(TreeFiles files, List<String> callersFirst, Translation translation) {
        this.files = files;
        this.translation = translation;
        this.knowledge = translation.knowledge;
        callersFirst.forEach(id -> scopes.put(id, new Scope(id)));
        callersFirst.forEach(id -> files.callsIn(id).forEach(call -> of(call.id).addCall(call, of(id))));
    }

    /** Returns the key that a port's value names in braces, if it does. */
    static Optional<String> keyIn(String port, String value) {
        String text = value.strip();
        if (text.equals("=") || text.equals("{=}")) {
            return Optional.of(port);
        }
        Matcher key = KEY.matcher(text);
        return key.matches() ? Optional.of(key.group(1).strip()) : Optional.empty();
    }

    Scope of(String tree) {
        return requireNonNull(scopes.get(tree));
    }

    Optional<OutputElement> shared(String main) {
        return shared.values().stream().findFirst().map(first -> {
            OutputElement blackboard = new OutputElement("Blackboard", first)
                    .with("Name", translation.definitions.claim(main + "Data"))
                    .madeUp();
            shared.forEach((key, origin) ->
                    blackboard.add(declaration("Variable", key, knowledge.typeOf("shared", key), origin)));
            return blackboard;
        });
    }

    private OutputElement declaration(String tag, String key, InferredType guess, SourceRef origin) {
        ValueType type = guess.type();
        if (type.equals(ValueType.STRING) && (guess.has(Use.INTEGER) || guess.has(Use.REAL))) {
            translation.warn(origin, key + " is given both numbers and text, so Wits keeps it all as text");
        } else if (guess.has(Use.INTEGER)
                && guess.has(Use.REAL)
                && (type.equals(ValueType.FLOAT) || guess.has(Use.SHOWN))) {
            translation.warn(
                    origin,
                    key
                            + " is given both integers and doubles; BehaviorTree.CPP keeps to the kind that comes first, and"
                            + " refuses a fraction for an integer, whereas Wits does not");
        }
        return new OutputElement(tag, origin)
                .with("Name", identifierOf(key, origin))
                .with("Type", type.name())
                .madeUp();
    }

    private String identifierOf(String key, SourceRef origin) {
        return identifiers.computeIfAbsent(key, unused -> {
            String identifier = names.claimIdentifier(key);
            if (!identifier.equals(key)) {
                translation.warn(origin, "the key " + quote(key) + " is called " + identifier + " in Wits");
            }
            return identifier;
        });
    }

    /** The keys as one tree sees them. */
    final class Scope {
        final LocalVariables locals = new LocalVariables(names);
        final SkippedStatus skips = new SkippedStatus(locals);

        /** The parameter in which the tree counts the times that it was skipped as a whole, or "". */
        String skipCounter = "";

        private final String tree;
        private final Set<String> mapped = new LinkedHashSet<>();

        /** The keys that are parameters, once they have been declared. */
        final Set<String> parameters = new LinkedHashSet<>();

        private final Set<String> setAlready = new HashSet<>();
        private final Set<String> warnedOf = new HashSet<>();
        private boolean isApart;
        private boolean isSharedWith;

        private Scope(String tree) {
            this.tree = tree;
        }

        private void addCall(XmlNode call, Scope caller) {
            boolean sharesAll = TreeFiles.sharesAll(call);
            isApart |= !sharesAll || caller.isApart || !caller.mapped.isEmpty();
            isSharedWith |= sharesAll;
            mapped.addAll(files.argumentsOf(call).keySet());
        }

        boolean isCalled() {
            return isApart || isSharedWith;
        }

        Scope other(String id) {
            return of(id);
        }

        ScriptValue read(String key, SourceRef origin) {
            boolean isGlobal = key.startsWith("@");
            String plain = isGlobal ? key.substring(1) : key;
            if (isGlobal && isOwn(plain) && knowledge.has(plain, "keys of", tree)) {
                translation.warn(origin, "this tree's own " + plain + " hides " + key + "; rename one of them");
            }
            if (isGlobal || !isOwn(key)) {
                shared.putIfAbsent(plain, origin);
                return ScriptValue.ofVariable(identifierOf(plain, origin), knowledge.typeOf("shared", plain));
            }
            knowledge.note(key, "keys of", tree);
            return ScriptValue.ofVariable(identifierOf(key, origin), knowledge.typeOf("own", tree, key));
        }

        /** Reads a key that the library cannot do without. */
        ScriptValue require(String key, SourceRef origin) {
            boolean isSet = knowledge.has(key.replace("@", ""), "written")
                    || mapped.contains(key)
                    || (isApart && !defaultOf(key).isEmpty());
            if (!isSet && warnedOf.add(key)) {
                translation.warn(
                        origin,
                        "no node sets " + key
                                + ", so it is zero or empty until the game does; if it is an enum's value, give it a Default");
            }
            return read(key, origin);
        }

        /** Reads a port of a built-in node: a key, or else text. */
        ScriptValue port(XmlNode node, String port) {
            String written = node.take(port);
            return keyIn(port, written)
                    .map(key -> require(key, node.origin))
                    .orElseGet(() -> ScriptValue.ofText(written));
        }

        ScriptValue write(String key, SourceRef origin) {
            knowledge.note(key, "written in", tree);
            knowledge.note(key.replace("@", ""), "written");
            setAlready.add(key);
            return read(key, origin);
        }

        /** Returns a key as an argument for a parameter, which takes its type from the key. */
        String argument(String key, InferredType parameter, boolean isWritten, SourceRef origin) {
            InferredType guess = requireNonNull((isWritten ? write(key, origin) : read(key, origin)).variable());
            parameter.takesFrom(guess);
            if (isWritten) {
                guess.takesFrom(parameter);
            }
            ScriptValue variable = read(key, origin);
            return isWritten
                    ? variable.text()
                    : "{" + variable.as(parameter.type()).text() + "}";
        }

        private String defaultOf(String key) {
            XmlNode port = files.portsOf(tree).get(key);
            return port == null ? "" : port.peek("default");
        }

        private boolean isOwn(String key) {
            return isApart || mapped.contains(key) || files.isPrivate(key);
        }

        /** Returns whether a node that stands earlier in the tree sets a key. */
        boolean isSetAlready(String key) {
            return setAlready.contains(key);
        }

        boolean writes(String key) {
            return knowledge.has(key, "written in", tree);
        }

        /** Declares its parameters and variables. */
        List<OutputElement> declarations(SourceRef origin) {
            Set<String> keys = new LinkedHashSet<>(mapped);
            keys.addAll(knowledge.all("keys of", tree));
            List<OutputElement> declarations = new ArrayList<>();
            for (String key : keys) {
                boolean isParameter = mapped.contains(key) || (isSharedWith && !files.isPrivate(key));
                if (isParameter) {
                    parameters.add(key);
                }
                InferredType guess = knowledge.typeOf("own", tree, key);
                XmlNode port = files.portsOf(tree).get(key);
                String initial = defaultOf(key);
                boolean hasInitial = !initial.isEmpty() && keyIn(key, initial).isEmpty();
                if (hasInitial) {
                    guess.isSpelt(initial);
                }
                declarations.add(declaration(isParameter ? "Parameter" : "Variable", key, guess, origin)
                        .with("Default", hasInitial ? guess.spell(initial) : "")
                        .with("Direction", isParameter && writes(key) ? "InOut" : "")
                        .comment(port == null ? "" : LenientXml.plain(port.element.text())));
            }
            declarations.addAll(locals.declarations());
            return declarations;
        }
    }
}
