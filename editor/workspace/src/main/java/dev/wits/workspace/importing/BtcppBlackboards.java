package dev.wits.workspace.importing;

import static java.util.Objects.requireNonNull;

import dev.wits.schema.text.Spelling;
import dev.wits.schema.xml.Element;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Decides where each key of BehaviorTree.CPP's blackboards lives. Trees that see the main tree's keys share one
 * blackboard. In any other, a key that a caller maps is a parameter, and the rest are its own variables.
 */
final class BtcppBlackboards {
    private static final List<String> SHARES_ALL = List.of("_autoremap", "__autoremap", "__shared_blackboard");

    private final Translation translation;
    private final Knowledge knowledge;
    private final Names names = new Names();
    private final Map<String, String> identifiers = new HashMap<>();
    private final Map<String, Scope> scopes = new LinkedHashMap<>();
    private final Map<String, Origin> shared = new LinkedHashMap<>();

    BtcppBlackboards(BtcppFiles files, Translation translation) {
        this.translation = translation;
        this.knowledge = translation.knowledge;
        files.trees.keySet().forEach(id -> scopes.put(id, new Scope(id)));
        files.trees.forEach((id, tree) -> nodesIn(tree)
                .filter(node -> files.isCall(node) && scopes.containsKey(node.id))
                .forEach(call -> of(call.id).isCalled(call, of(id))));
        scopes.values().stream()
                .filter(scope -> scope.isApart || !scope.mapped.isEmpty())
                .toList()
                .forEach(Scope::setCalleesApart);
    }

    static Stream<BtcppNode> nodesIn(Element parent) {
        return parent.children().stream()
                .flatMap(child -> Stream.concat(Stream.of(new BtcppNode(child)), nodesIn(child)));
    }

    /** Reads whether a call shares all the caller's keys. */
    static boolean takeSharing(BtcppNode call) {
        return SHARES_ALL.stream().map(call::take).toList().stream().anyMatch(BtcppNode::isTrue);
    }

    /** Returns the key that a port's value names in braces, if it does. */
    static Optional<String> keyIn(String port, String value) {
        String text = value.strip();
        if (text.equals("=") || text.equals("{=}")) {
            return Optional.of(port);
        }
        return Optional.of(text)
                .filter(braced -> braced.matches("\\$?\\{[^{}\"]+}"))
                .map(braced -> braced.replaceAll("^\\$?\\{|}$", "").strip());
    }

    Scope of(String tree) {
        return requireNonNull(scopes.get(tree));
    }

    Optional<Tag> shared(String main) {
        return shared.values().stream().findFirst().map(first -> {
            Tag blackboard = new Tag("Blackboard", first)
                    .with("Name", translation.definitions.claim(main + "Data"))
                    .madeUp();
            shared.forEach((key, origin) ->
                    blackboard.add(declaration("Variable", key, knowledge.typeOf("shared", key), origin)));
            return blackboard;
        });
    }

    private Tag declaration(String tag, String key, Guess guess, Origin origin) {
        return new Tag(tag, origin)
                .with("Name", identifierOf(key, origin))
                .with("Type", guess.type().name())
                .madeUp();
    }

    private String identifierOf(String key, Origin origin) {
        return identifiers.computeIfAbsent(key, unused -> {
            String identifier = names.claimIdentifier(key);
            if (!identifier.equals(key)) {
                translation.report.warning(
                        origin, "the key " + Spelling.quote(key) + " is called " + identifier + " in Wits");
            }
            return identifier;
        });
    }

    /** The keys as one tree sees them. */
    final class Scope {
        final Locals locals = new Locals(names);

        private final String tree;
        private final Set<String> mapped = new LinkedHashSet<>();
        private final List<Scope> sharesWith = new ArrayList<>();
        private boolean isApart;
        private boolean isSharedWith;

        private Scope(String tree) {
            this.tree = tree;
        }

        private void isCalled(BtcppNode call, Scope caller) {
            boolean sharesAll = takeSharing(call);
            isApart |= !sharesAll;
            isSharedWith |= sharesAll;
            if (sharesAll) {
                caller.sharesWith.add(this);
            }
            call.unread().keySet().stream()
                    .filter(port -> !port.equals("name") && !port.startsWith("_"))
                    .forEach(mapped::add);
        }

        private void setCalleesApart() {
            for (Scope callee : sharesWith) {
                if (!callee.isApart) {
                    callee.isApart = true;
                    callee.setCalleesApart();
                }
            }
        }

        Scope other(String id) {
            return of(id);
        }

        Formula read(String key, Origin origin) {
            boolean isGlobal = key.startsWith("@");
            String plain = isGlobal ? key.substring(1) : key;
            if (isGlobal && isOwn(plain) && knowledge.has(plain, "keys of", tree)) {
                translation.report.warning(
                        origin, "this tree's own " + plain + " hides " + key + "; rename one of them");
            }
            if (isGlobal || !isOwn(key)) {
                shared.putIfAbsent(plain, origin);
                return Formula.ofVariable(identifierOf(plain, origin), knowledge.typeOf("shared", plain));
            }
            knowledge.note(key, "keys of", tree);
            return Formula.ofVariable(identifierOf(key, origin), knowledge.typeOf("own", tree, key));
        }

        Formula write(String key, Origin origin) {
            knowledge.note(key, "written in", tree);
            knowledge.note(key.replaceAll("^@", ""), "written");
            return read(key, origin);
        }

        private boolean isOwn(String key) {
            return isApart || mapped.contains(key) || key.startsWith("_");
        }

        /** Returns whether nothing in the files gives a key a value. */
        boolean isLeftToTheGame(String key) {
            return !knowledge.has(key.replaceAll("^@", ""), "written") && !mapped.contains(key);
        }

        boolean writes(String key) {
            return knowledge.has(key, "written in", tree);
        }

        List<String> parameters() {
            return Stream.concat(
                            mapped.stream(),
                            knowledge.all("keys of", tree).stream().filter(key -> isSharedWith && !key.startsWith("_")))
                    .distinct()
                    .toList();
        }

        /** Declares its parameters and variables, given the ports that a model describes. */
        List<Tag> declarations(Origin origin, Map<String, BtcppNode> ports) {
            List<String> parameters = parameters();
            List<Tag> declarations = new ArrayList<>();
            for (String key : Stream.concat(parameters.stream(), knowledge.all("keys of", tree).stream())
                    .distinct()
                    .toList()) {
                Guess guess = knowledge.typeOf("own", tree, key);
                BtcppNode port = ports.get(key);
                String initial = port == null ? "" : port.take("default");
                boolean hasInitial = !initial.isEmpty() && keyIn(key, initial).isEmpty();
                if (hasInitial) {
                    guess.isGiven(Guess.typeOf(initial));
                }
                Tag declaration = declaration(parameters.contains(key) ? "Parameter" : "Variable", key, guess, origin)
                        .with("Default", hasInitial ? guess.spell(initial) : "")
                        .with("Direction", parameters.contains(key) && writes(key) ? "InOut" : "");
                declarations.add(declaration.comment(port == null ? "" : LenientXml.plain(port.element.text())));
            }
            declarations.addAll(locals.declarations());
            return declarations;
        }
    }
}
