package dev.wits.level;

/** Fills in objects from the templates that they name. */
record Templates(TiledFiles files) {
    Part apply(Part object) throws BadLevel {
        if (object.text("template").isEmpty()) {
            return object;
        }
        Part template = of(object);
        return object.withTemplate(template.child("object")
                .orElseThrow(() -> template.fault("this template has no object; save it again from Tiled")));
    }

    /** Returns the map or the template whose tilesets an object's global id counts in. */
    Part tileOwnerOf(Part object, Part map) throws BadLevel {
        return object.text("gid").isEmpty() && !object.text("template").isEmpty() ? of(object) : map;
    }

    private Part of(Part object) throws BadLevel {
        return files.named(object.required("template"), "template");
    }
}
