package dev.wits.editor.debug.breakpoints;

import dev.wits.diagram.paint.BreakpointStyle;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.code.FieldSyntax;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A project's breakpoints and forced results. They keep to their elements through edits, and outlast any game. */
final class ProjectBreakpoints {
    private final Map<BreakpointTarget, BreakpointOptions> terms = new LinkedHashMap<>();
    private final List<ForcedResult> forced = new ArrayList<>();
    private final List<Runnable> watchers = new ArrayList<>();
    private final Map<BreakpointTarget, String> flaws = new HashMap<>();
    private final Map<String, BreakpointTarget> byKey = new HashMap<>();
    private List<Document> documents = List.of();
    private @Nullable Declarations declarations;

    /** Calls a watcher after each change to them, or to the project around them. */
    void watch(Runnable watcher) {
        watchers.add(watcher);
    }

    void follow(List<Document> latest, Declarations declared) {
        boolean edited = !latest.equals(documents);
        if (edited || !declared.equals(declarations)) {
            List<Document> previous = documents;
            documents = latest;
            declarations = declared;
            if (edited) {
                rename(new NameChanges(previous, latest));
                anchors().forEach(anchor -> anchor.follow(latest));
            }
            changed();
        }
    }

    private void rename(NameChanges changes) {
        Map<BreakpointTarget, BreakpointOptions> renamed = new LinkedHashMap<>();
        terms.forEach((spot, options) -> renamed.put(changes.of(spot), changes.of(options, spot)));
        terms.clear();
        terms.putAll(renamed);
        forced.replaceAll(forcing -> forcing.after(changes));
    }

    /** Returns what names are in another version of the project, such as the one that a game runs. */
    NameChanges namesIn(List<Document> version) {
        return new NameChanges(documents, version);
    }

    private Stream<ElementAnchor> anchors() {
        return Stream.concat(
                terms.keySet().stream()
                        .flatMap(spot -> spot instanceof BreakpointTarget.OnElement on
                                ? Stream.of(on.anchor())
                                : Stream.empty()),
                forced.stream().map(ForcedResult::anchor));
    }

    boolean isEmpty() {
        return terms.isEmpty() && forced.isEmpty();
    }

    /** Returns the breakpoints, oldest first. */
    Map<BreakpointTarget, BreakpointOptions> all() {
        return Collections.unmodifiableMap(terms);
    }

    /** Returns the spot of an element's breakpoint, or else the one that it would have. */
    BreakpointTarget spotAt(Element element) {
        return terms.keySet().stream()
                .filter(spot -> spot instanceof BreakpointTarget.OnElement on
                        && on.anchor().holds(element))
                .findFirst()
                .orElseGet(() -> new BreakpointTarget.OnElement(new ElementAnchor(element, documents)));
    }

    Optional<BreakpointOptions> at(BreakpointTarget spot) {
        return Optional.ofNullable(terms.get(spot));
    }

    void set(BreakpointTarget spot, BreakpointOptions wanted) {
        terms.put(spot, wanted);
        changed();
    }

    void remove(BreakpointTarget spot) {
        terms.remove(spot);
        changed();
    }

    void toggle(BreakpointTarget spot) {
        if (terms.remove(spot) == null) {
            terms.put(spot, BreakpointOptions.PLAIN);
        }
        changed();
    }

    void clear() {
        terms.clear();
        changed();
    }

    /** Returns what is wrong with a breakpoint's condition or message, or "". */
    String flawOf(BreakpointTarget spot) {
        return flaws.getOrDefault(spot, "");
    }

    BreakpointStyle dotOf(BreakpointTarget spot) {
        return at(spot).map(found -> found.enabled() && flaws.containsKey(spot) ? BreakpointStyle.BROKEN : found.dot())
                .orElse(BreakpointStyle.NONE);
    }

    BreakpointStyle dotAt(String key) {
        BreakpointTarget spot = byKey.get(key);
        return spot == null ? BreakpointStyle.NONE : dotOf(spot);
    }

    /** Returns the forced results. One for an agent comes before the one for all that it overrules. */
    List<ForcedResult> forced() {
        return Collections.unmodifiableList(forced);
    }

    List<ForcedResult> forcedAt(String key) {
        return forced.isEmpty()
                ? List.of()
                : forced.stream()
                        .filter(forcing -> forcing.anchor().element().isPresent()
                                && forcing.anchor().key().equals(key))
                        .toList();
    }

    /** Forces a node's result for one agent or, given "", for all. */
    void force(Element node, boolean success, String agent) {
        forced.removeIf(old ->
                old.anchor().holds(node) && (agent.isEmpty() || old.agent().equals(agent)));
        add(new ForcedResult(new ElementAnchor(node, documents), success, agent));
    }

    void add(ForcedResult forcing) {
        forced.add(forcing);
        forced.sort(Comparator.comparing(each -> each.agent().isEmpty()));
        changed();
    }

    /** Has a forced node give the other result. */
    void reverse(ForcedResult forcing) {
        forced.set(forced.indexOf(forcing), new ForcedResult(forcing.anchor(), !forcing.success(), forcing.agent()));
        changed();
    }

    void release(Predicate<ForcedResult> which) {
        forced.removeIf(which);
        changed();
    }

    private void changed() {
        byKey.clear();
        flaws.clear();
        terms.forEach((spot, wanted) -> {
            if (spot instanceof BreakpointTarget.OnElement on
                    && on.anchor().element().isPresent()) {
                byKey.putIfAbsent(on.anchor().key(), spot);
            }
            Optional.ofNullable(declarations)
                    .flatMap(known -> spot.flawIn(wanted.condition(), FieldSyntax.EXPRESSION, known)
                            .or(() -> spot.flawIn(wanted.log(), FieldSyntax.MESSAGE, known)))
                    .ifPresent(flaw -> flaws.put(spot, flaw.problem()));
        });
        watchers.forEach(Runnable::run);
    }
}
