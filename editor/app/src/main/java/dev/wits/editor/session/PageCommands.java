package dev.wits.editor.session;

import dev.wits.editor.session.Commands.Slot;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * Adds commands to a slot that belong to one kind of page, and are left out of the menus on any other.
 *
 * @param front gives the page in front, if it is of that kind
 */
public record PageCommands<P>(Commands commands, Slot slot, Supplier<Optional<P>> front) {
    /** Goes on in another slot. */
    public PageCommands<P> in(Slot other) {
        return new PageCommands<>(commands, other, front);
    }

    public Command add(String label, String shortcut, Consumer<P> action) {
        return add(label, shortcut, page -> true, action);
    }

    public Command add(String label, String shortcut, Predicate<P> possible, Consumer<P> action) {
        Command command = Command.on(label, shortcut, () -> front.get().filter(possible), action);
        commands.add(slot, command);
        return command.shownWhile(() -> front.get().isPresent());
    }

    /** Adds one that acts on something of the page's, and can be done whenever that is there. */
    public <T> Command addOn(String label, String shortcut, Function<P, Optional<T>> subject, BiConsumer<P, T> action) {
        Consumer<P> work = page -> subject.apply(page).ifPresent(found -> action.accept(page, found));
        return add(label, shortcut, page -> subject.apply(page).isPresent(), work);
    }
}
