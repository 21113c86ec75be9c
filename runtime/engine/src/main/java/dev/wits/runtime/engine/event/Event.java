package dev.wits.runtime.engine.event;

import dev.wits.program.value.ValueType.Kind;
import dev.wits.runtime.Entity;
import dev.wits.runtime.EventData;
import dev.wits.runtime.engine.LiveEntity;
import dev.wits.runtime.engine.save.SaveFormat;
import dev.wits.runtime.engine.state.ListElements;
import dev.wits.runtime.engine.state.ObjectClass;
import dev.wits.runtime.engine.state.Store;
import dev.wits.runtime.engine.state.StoreSlot;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A reusable event. Inboxes keep theirs and copy into them, so that sending allocates nothing. */
public final class Event extends Store implements EventData {
    static final long NOT_KEPT = -1;
    static final int NO_ORIGIN = -1;
    static final long NOT_DELAYED = Long.MIN_VALUE;

    /** Whether a wait or a transition has taken it, or a loop has kept it. */
    boolean isTaken;

    /** Waits take old events, and machines do not. */
    boolean isOld;

    /** The last moment at which a loop still keeps it, in microseconds. */
    long keptUntil = NOT_KEPT;

    /** The place of its original in the offer around the {@link LoopBacklog} that holds it. */
    int origin = NO_ORIGIN;

    /** Whether the behaviour of the inbox's owner sent it, with a delay or while it had a witness. */
    public boolean isOwn;

    /** When it is or was due, in microseconds, if it was sent with a delay. It is set in outboxes and inboxes. */
    public long due = NOT_DELAYED;

    /** The {@link Inbox#stamp} at which it, or its original, came into the inbox. */
    long arrival;

    /** What it was added to, if it is a copy. */
    @Nullable
    AvailableEvents holder;

    /** Counts the times that {@link Inbox#keep} has made it another event. */
    int replacements;

    private String name = "";
    private EventTypes.Type type;
    private @Nullable LiveEntity sender;

    Event(EventTypes.Type type, int longCount, int refCount) {
        super(longCount, refCount);
        this.type = type;
    }

    /** Becomes a new event, with its type's default data. */
    public Event reset(String newName, EventTypes.Type newType, @Nullable LiveEntity newSender) {
        name = newName;
        type = newType;
        sender = newSender;
        if (newType.hasData) {
            copy(newType.defaults);
        }
        return this;
    }

    Event like(Event other) {
        name = other.name;
        type = other.type;
        sender = other.sender;
        if (type.hasData) {
            copy(other);
        }
        return this;
    }

    public String name() {
        return name;
    }

    /** Returns whether it is left from an earlier round of a loop. */
    public boolean isOld() {
        return isOld;
    }

    public boolean isDelayed() {
        return due != NOT_DELAYED;
    }

    public EventTypes.Type type() {
        return type;
    }

    public @Nullable LiveEntity sender() {
        return sender;
    }

    /** Returns its data, as {@link ListElements}. It is for tools, and allocates. */
    public Map<String, @Nullable Object> data() {
        Map<String, @Nullable Object> data = new TreeMap<>();
        type.fields().forEach((field, slot) -> data.put(field, slot.item(this)));
        return data;
    }

    /** Returns whether it has this name, or one that goes on from it after a dot. */
    public boolean matches(String wanted) {
        return name.length() > wanted.length()
                ? name.charAt(wanted.length()) == '.' && name.startsWith(wanted)
                : name.equals(wanted);
    }

    @Override
    public EventData from(@Nullable Entity entity) {
        sender = (LiveEntity) entity;
        return this;
    }

    @Override
    public EventData with(String field, boolean value) {
        field(field, Kind.BOOL, Kind.BOOL).setBool(this, value);
        return this;
    }

    @Override
    public EventData with(String field, int value) {
        StoreSlot slot = field(field, Kind.INT, Kind.FLOAT);
        if (slot.type().kind() == Kind.FLOAT) {
            return with(field, (double) value);
        }
        slot.setWhole(this, value);
        return this;
    }

    @Override
    public EventData with(String field, double value) {
        StoreSlot slot = field(field, Kind.FLOAT, Kind.FLOAT);
        try {
            slot.setNumber(this, value);
        } catch (IllegalArgumentException notFinite) {
            throw withdrawnFor(notFinite);
        }
        return this;
    }

    @Override
    public EventData with(String field, String value) {
        field(field, Kind.STRING, Kind.STRING).setRef(this, value);
        return this;
    }

    @Override
    public EventData with(String field, @Nullable Entity value) {
        field(field, Kind.TARGET, Kind.TARGET).setRef(this, value);
        return this;
    }

    @Override
    public EventData with(String field, double x, double y, double z) {
        StoreSlot slot = field(field, Kind.VECTOR, Kind.TARGET);
        try {
            slot.setPlace(this, x, y, z);
        } catch (IllegalArgumentException notFinite) {
            throw withdrawnFor(notFinite);
        }
        return this;
    }

    @Override
    public EventData withObject(String field, @Nullable Object value) {
        StoreSlot slot = field(field, Kind.OBJECT, Kind.OBJECT);
        ObjectClass<?> kind = type.objectClasses.objectClass(slot.type().name());
        if (value != null && (kind == null || !kind.type().isInstance(value))) {
            throw withdrawnFor(new IllegalArgumentException("'" + field + "' of the event '" + name + "' is "
                    + slot.type().withArticle() + ", and cannot be of " + value.getClass()));
        }
        slot.setObject(this, value);
        return this;
    }

    private StoreSlot field(String field, Kind kind, Kind orKind) {
        StoreSlot slot = type.field(field);
        if (slot == null) {
            throw withdrawnFor(new IllegalArgumentException("The event '" + name + "' has no parameter '" + field
                    + "'; check both names, and that the event is declared"));
        }
        if (slot.type().kind() != kind && slot.type().kind() != orKind) {
            throw withdrawnFor(new IllegalArgumentException("'" + field + "' of the event '" + name + "' is "
                    + slot.type().withArticle()));
        }
        return slot;
    }

    /** A game fills an event in after sending it, so one whose data is refused must be taken out of the inbox again. */
    private RuntimeException withdrawnFor(RuntimeException refusal) {
        if (holder != null) {
            holder.withdraw(this);
        }
        return refusal;
    }

    Map<String, @Nullable Object> save() {
        Map<String, @Nullable Object> saved = new TreeMap<>();
        saved.put("name", name);
        saved.put("sender", sender);
        type.fields().forEach((field, slot) -> saved.put(slot.type() + " " + field, slot.item(this)));
        return saved;
    }

    Event restore(Map<?, ?> saved, EventTypes types) {
        String event = SaveFormat.get(saved, "name", String.class);
        reset(event, types.named(event), (LiveEntity) saved.get("sender"));
        type.fields().forEach((field, slot) -> {
            if (saved.containsKey(slot.type() + " " + field)) {
                slot.restore(this, saved.get(slot.type() + " " + field));
            }
        });
        return this;
    }
}
