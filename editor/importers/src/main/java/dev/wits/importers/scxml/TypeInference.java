package dev.wits.importers.scxml;

import dev.wits.importers.scxml.EcmaValue.Kind;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;

/**
 * Infers a type for each variable and event field, which it knows by their spellings in Wits. Each takes the type of
 * what it is given or, failing that, the one that its uses suggest.
 */
final class TypeInference {
    private static final String WHOLE_DATA = fieldSpelling("");

    private final Map<String, String> spellings;
    private final Map<String, Kind> kinds = new HashMap<>();
    private final Map<String, Set<Use>> waitingFor = new HashMap<>();
    private final Queue<Use> unexamined = new ArrayDeque<>();
    private final Queue<Hint> hints =
            new PriorityQueue<>(Comparator.comparing(Hint::evidence).thenComparingInt(Hint::number));
    private int hintCount;
    private boolean hasFields;

    /** An expression. Its target is "" unless it is assigned. */
    private record Use(String target, String expression, boolean isCondition) {}

    /** Why a name may have a type, strongest first. */
    private enum Evidence {
        COMPARED_OR_ASSIGNED,
        ADDED,
        TESTED,
        IS_A_FIELD,
        IS_A_VARIABLE
    }

    private record Hint(String name, Kind kind, Evidence evidence, int number) {}

    /** Takes the spelling of each variable, by its id. */
    TypeInference(Map<String, String> spellings) {
        this.spellings = spellings;
        spellings.values().forEach(name -> hint(name, Kind.NUMBER, Evidence.IS_A_VARIABLE));
    }

    /** Returns the event parameter for a field. Data that is one value, and has no fields, is called {@code data}. */
    static String parameterFor(String field) {
        return field.isEmpty() ? "data" : field;
    }

    static String fieldSpelling(String field) {
        return "event." + parameterFor(field);
    }

    void noteAssignment(String target, EcmaSource value) {
        unexamined.add(new Use(target, value.text(), false));
    }

    void noteEventData(DataAssignment field) {
        hasFields |= !field.name().isEmpty();
        noteAssignment(fieldSpelling(field.name()), field.value());
    }

    void noteUse(EcmaSource code, boolean isCondition) {
        unexamined.add(new Use("", code.text(), isCondition));
    }

    void infer() {
        while (!unexamined.isEmpty() || !hints.isEmpty()) {
            if (!unexamined.isEmpty()) {
                new Examination(unexamined.remove()).run();
                continue;
            }
            Hint hint = hints.remove();
            boolean mayBeAnObject =
                    hasFields && hint.name.equals(WHOLE_DATA) && hint.evidence.compareTo(Evidence.TESTED) >= 0;
            if (!mayBeAnObject) {
                learn(hint.name, hint.kind);
            }
        }
    }

    Optional<Kind> of(String spelling) {
        return Optional.ofNullable(kinds.get(spelling));
    }

    /** Returns whether any event's data has named fields. */
    boolean hasFields() {
        return hasFields;
    }

    private void learn(String name, Kind kind) {
        if (!name.isEmpty() && kinds.putIfAbsent(name, kind) == null) {
            unexamined.addAll(waitingFor.getOrDefault(name, Set.of()));
            waitingFor.remove(name);
        }
    }

    private void hint(String name, Kind kind, Evidence evidence) {
        hints.add(new Hint(name, kind, evidence, hintCount++));
    }

    /** One reading of an expression, in which names that have no type yet pass for numbers. */
    private final class Examination implements EcmaParser.Names {
        private final Use use;
        private final Set<String> untyped = new HashSet<>();

        Examination(Use use) {
            this.use = use;
        }

        void run() {
            Optional<EcmaValue> value = EcmaParser.attempt(use.expression, this).filter(EcmaValue::isValue);
            if (value.isEmpty()) {
                return;
            }
            String text = value.get().text();
            if (untyped.isEmpty()) {
                learn(use.target, value.get().kind());
            } else if (untyped.contains(text) && use.isCondition) {
                hint(text, Kind.BOOL, Evidence.TESTED);
            } else if (untyped.contains(text) && !use.target.isEmpty()) {
                of(use.target)
                        .ifPresentOrElse(
                                kind -> hint(text, kind, Evidence.COMPARED_OR_ASSIGNED), () -> waitFor(use.target));
            }
        }

        @Override
        public EcmaValue variable(String id, int index) {
            // Of the other names, only _name can be translated.
            return isVariable(id) ? named(spellings.getOrDefault(id, id)) : EcmaValue.string("");
        }

        @Override
        public EcmaValue eventData(String field) {
            hasFields |= !field.isEmpty();
            hint(fieldSpelling(field), Kind.STRING, Evidence.IS_A_FIELD);
            return named(fieldSpelling(field));
        }

        private EcmaValue named(String name) {
            if (!kinds.containsKey(name)) {
                untyped.add(name);
                waitFor(name);
            }
            return EcmaValue.variable(name, of(name).orElse(Kind.NUMBER), "true");
        }

        private void waitFor(String name) {
            waitingFor.computeIfAbsent(name, unused -> new LinkedHashSet<>()).add(use);
        }

        @Override
        public boolean isVariable(String id) {
            return spellings.containsKey(id);
        }

        @Override
        public boolean isState(String id) {
            return true;
        }

        @Override
        public void noteOperands(String operator, EcmaValue left, EcmaValue right) {
            noteOperand(operator, left, right);
            noteOperand(operator, right, left);
        }

        private void noteOperand(String operator, EcmaValue operand, EcmaValue other) {
            String name = operand.text();
            if (!untyped.contains(name)) {
                return;
            }
            boolean otherIsTyped = other.isValue() && !untyped.contains(other.text());
            switch (operator) {
                case "||", "&&" -> {
                    boolean isFallback =
                            operator.equals("||") && other.literal().isPresent();
                    hint(name, isFallback ? other.kind() : Kind.BOOL, isFallback ? Evidence.ADDED : Evidence.TESTED);
                }
                case "!", "?" -> hint(name, Kind.BOOL, Evidence.TESTED);
                case "typeof" -> {}
                case "==", "===", "!=", "!==" -> {
                    if (otherIsTyped) {
                        hint(name, other.kind(), Evidence.COMPARED_OR_ASSIGNED);
                    }
                }
                case "+", "<", "<=", ">", ">=" -> {
                    if (!other.isText()) {
                        hint(name, Kind.NUMBER, Evidence.ADDED);
                    }
                }
                default -> hint(name, Kind.NUMBER, Evidence.COMPARED_OR_ASSIGNED);
            }
        }
    }
}
