/* A small file system: a tree of directories, and files whose blocks count against a quota.
   Moving a directory never makes a cycle, and an open file cannot be removed. */
MACHINE FileSystem

SETS INODE = {root, n1, n2, n3, n4, n5}

CONSTANTS quota

PROPERTIES
    quota : NATURAL1 &
    quota = 2

VARIABLES parent, dirs, blocks, opened

DEFINITIONS
    files == dom(blocks);
    used == SIGMA(f).(f : dom(blocks) | blocks(f));
    entries(d) == parent~[{d}]

INVARIANT
    dirs <: INODE &
    root : dirs &
    blocks : INODE +-> NATURAL &
    dirs /\ files = {} &
    parent : (dirs \/ files) - {root} --> dirs &
    opened <: files &
    card(opened) <= 1 &
    closure1(parent) /\ id(INODE) = {} &
    used <= quota

INITIALISATION
    parent := {} ||
    dirs := {root} ||
    blocks := {} ||
    opened := {}

OPERATIONS

    new <-- mkdir(dir) =
        PRE dir : dirs THEN
            ANY n WHERE n : INODE - (dirs \/ files) THEN
                dirs := dirs \/ {n} ||
                parent(n) := dir ||
                new := n
            END
        END;

    new <-- creat(dir) =
        PRE dir : dirs THEN
            ANY n WHERE n : INODE - (dirs \/ files) THEN
                blocks(n) := 0 ||
                parent(n) := dir ||
                new := n
            END
        END;

    open(file) =
        PRE file : files & opened = {}
        THEN opened := {file}
        END;

    close(file) =
        PRE file : opened
        THEN opened := opened - {file}
        END;

    append(file) =
        PRE file : opened & used < quota
        THEN blocks(file) := blocks(file) + 1
        END;

    truncate(file) =
        PRE file : opened
        THEN blocks(file) := 0
        END;

    move(node, dir) =
        PRE
            node : dom(parent) &
            dir : dirs &
            dir /= node &
            dir /= parent(node) &
            (node : ran(parent) => node /: closure1(parent)[{dir}])
        THEN
            parent(node) := dir
        END;

    remove(node) =
        PRE node : dom(parent) & node /: opened & entries(node) = {} THEN
            parent := {node} <<| parent ||
            blocks := {node} <<| blocks ||
            dirs := dirs - {node}
        END;

    total <-- du(dir) =
        PRE dir : dirs
        THEN total := SIGMA(g).(g : entries(dir) /\ files | blocks(g))
        END

END
