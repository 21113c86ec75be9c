package dev.wits.runtime.game;

import dev.wits.program.value.ValueType;
import dev.wits.runtime.Agent;
import dev.wits.runtime.ListKey;
import dev.wits.runtime.ListValue;
import dev.wits.runtime.Target;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.state.GameObject;
import dev.wits.runtime.engine.state.JavaValues;
import dev.wits.runtime.engine.state.LinkedVariable;
import dev.wits.runtime.engine.state.ListElements;
import dev.wits.runtime.engine.state.MutableTarget;
import dev.wits.runtime.engine.state.Value;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Wraps linked lists in the public interfaces that games hold. */
public final class ListHandles {
    private ListHandles() {}

    private interface Reader extends ListValue {
        List<?> items(LiveAgent agent);

        ValueType type(LiveAgent agent);

        private @Nullable Object item(Agent agent, int index, String method) {
            Object item = ListElements.at(items((LiveAgent) agent), index);
            ValueType type = type((LiveAgent) agent);
            if (!methodFor(type).equals(method)) {
                throw new IllegalArgumentException(
                        "This list is " + type.withArticle() + "; read its items with " + methodFor(type) + "()");
            }
            return item;
        }

        private static String methodFor(ValueType list) {
            return switch (list.item().kind()) {
                case BOOL -> "bool";
                case INT, FLOAT -> "number";
                case STRING, LIST -> "text";
                case VECTOR, TARGET -> "target";
                case OBJECT -> "object";
            };
        }

        @Override
        default int size(Agent agent) {
            return items((LiveAgent) agent).size();
        }

        @Override
        default boolean bool(Agent agent, int index) {
            return Objects.equals(item(agent, index, "bool"), true);
        }

        @Override
        default double number(Agent agent, int index) {
            return ListElements.number(item(agent, index, "number"));
        }

        @Override
        default String text(Agent agent, int index) {
            return Objects.toString(item(agent, index, "text"), "");
        }

        @Override
        default @Nullable Target target(Agent agent, int index) {
            LiveAgent live = (LiveAgent) agent;
            MutableTarget spot = ListElements.spot(item(agent, index, "target"), live.scratch());
            return spot == null ? null : live.simulation().view(spot);
        }

        @Override
        default <T> @Nullable T object(Agent agent, int index, Class<T> type) {
            return type.cast(GameObject.in(item(agent, index, "object")));
        }
    }

    record OfValue(Value list) implements Reader {
        @Override
        public List<?> items(LiveAgent agent) {
            return list.items(agent);
        }

        @Override
        public ValueType type(LiveAgent agent) {
            return list.type();
        }
    }

    /** Reads and changes a list. */
    public record OfVariable(ValueHandles.Finder finder) implements Reader, ListKey {
        @Override
        public List<?> items(LiveAgent agent) {
            return finder.cellOf(agent).items(agent);
        }

        @Override
        public ValueType type(LiveAgent agent) {
            return finder.cellOf(agent).type();
        }

        @Override
        public void set(Agent agent, List<?> items) {
            join((LiveAgent) agent, List.of(), items);
        }

        @Override
        public void add(Agent agent, @Nullable Object item) {
            join((LiveAgent) agent, items((LiveAgent) agent), Collections.singletonList(item));
        }

        private void join(LiveAgent agent, List<?> kept, List<?> given) {
            LinkedVariable cell = finder.cellOf(agent);
            String subject = cell.name().isEmpty() ? "the list" : cell.name();
            List<?> added = new JavaValues(agent.simulation(), subject).toList(cell.type(), given);
            agent.simulation().valueLimits.admitList(kept, added);
            List<@Nullable Object> all = new ArrayList<>(kept);
            all.addAll(added);
            cell.setItems(agent, all);
        }

        @Override
        public void remove(Agent agent, int index) {
            LiveAgent live = (LiveAgent) agent;
            List<?> items = new ArrayList<>(items(live));
            items.remove(ListElements.placeOf(items, index));
            finder.cellOf(live).setItems(live, items);
        }
    }
}
