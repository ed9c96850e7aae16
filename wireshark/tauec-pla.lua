-- A Wireshark dissector for the Hop-by-Hop option of docs/pla-format.md. It verifies nothing.
--
-- IPv6 has no table in which to register an option, so this runs after the other dissectors.

local pla = Proto("pla", "Packet Level Authentication")

local VERSION = 1
local FIELDS_BYTES = 37
local SOURCE_MODULUS = 65521
local SOURCE_BYTES = 16

local fields = {
    version = ProtoField.uint8("pla.version", "Version"),
    authority = ProtoField.bytes("pla.authority", "Authority ID"),
    source_check = ProtoField.uint16("pla.source_check", "Source check"),
    not_before = ProtoField.absolute_time("pla.not_before", "Not before", base.UTC),
    not_after = ProtoField.absolute_time("pla.not_after", "Not after", base.UTC),
    timestamp = ProtoField.absolute_time("pla.timestamp", "Timestamp", base.UTC),
    sequence = ProtoField.uint64("pla.sequence", "Sequence number"),
    certificate = ProtoField.bytes("pla.certificate", "Certificate"),
    r = ProtoField.bytes("pla.signature.r", "Signature r"),
    s = ProtoField.bytes("pla.signature.s", "Signature s"),
}

local function problem(name, text, group)
    return ProtoExpert.new("pla." .. name, text, group, expert.severity.WARN)
end

local problems = {
    malformed = problem("malformed", "Unknown version or impossible length", expert.group.MALFORMED),
    expired = problem("expired", "Signed outside the validity period", expert.group.SECURITY),
    wrong_source = problem("wrong_source", "Certified for another source", expert.group.SECURITY),
}

pla.fields = fields
pla.experts = problems
pla.prefs.option_type = Pref.uint("Option type", 0x1e, "As given to --option-type, in decimal")

local hop_by_hop_headers = Field.new("ipv6.hopopts")
local option_types = Field.new("ipv6.opt.type")

-- A certificate of C bytes is followed by two numbers of S bytes. The option does not name its
-- curve, but C + 2S gives S: C is within one of it, or two more on the curves with a large cofactor.
local LARGE_COFACTOR = { [65] = 21, [77] = 25, [101] = 33, [113] = 37, [137] = 45 }

local function scalar_bytes(total)
    return LARGE_COFACTOR[total] or math.floor((total + 1) / 3)
end

local function source_check(address)
    local residue = 0
    for at = 0, SOURCE_BYTES - 1 do
        residue = (residue * 256 + address(at, 1):uint()) % SOURCE_MODULUS
    end
    return residue
end

local function add_second(tree, field, range)
    local second = range:uint64():tonumber()
    tree:add(field, range, NSTime.new(second, 0))
    return second
end

local function add_times(tree, data)
    local not_before = add_second(tree, fields.not_before, data(11, 5))
    local not_after = add_second(tree, fields.not_after, data(16, 5))
    local nanoseconds = data(21, 8):uint64()
    local second = (nanoseconds / 1000000000):tonumber()
    local time = NSTime.new(second, (nanoseconds % 1000000000):tonumber())
    local item = tree:add(fields.timestamp, data(21, 8), time)

    if second < not_before or second > not_after then
        item:add_proto_expert_info(problems.expired)
    end
end

local function dissect(root, data, source)
    local tree = root:add(pla, data)

    if data:len() > 0 then
        tree:add(fields.version, data(0, 1))
    end
    if data:len() < FIELDS_BYTES + 3 or data(0, 1):uint() ~= VERSION then
        tree:add_proto_expert_info(problems.malformed)
        return
    end

    tree:add(fields.authority, data(1, 8))
    local check = tree:add(fields.source_check, data(9, 2))
    if data(9, 2):uint() ~= source_check(source) then
        check:add_proto_expert_info(problems.wrong_source)
    end
    add_times(tree, data)
    tree:add(fields.sequence, data(29, 8))

    local size = scalar_bytes(data:len() - FIELDS_BYTES)
    local signature_at = data:len() - 2 * size
    tree:add(fields.certificate, data(FIELDS_BYTES, signature_at - FIELDS_BYTES))
    tree:add(fields.r, data(signature_at, size))
    tree:add(fields.s, data(signature_at + size, size))
end

-- Only the frame's own bytes count: the headers of a reassembled packet are in another buffer.
local function is_inside(frame, header, option)
    return header.source == frame and option.source == frame and option.offset >= header.offset
        and option.offset < header.offset + header.len
end

function pla.dissector(frame, _, root)
    for _, header in ipairs({ hop_by_hop_headers() }) do
        for _, option in ipairs({ option_types() }) do
            local at = option.offset + 2

            if option.value == pla.prefs.option_type and is_inside(frame, header, option)
                and at <= frame:len() and at + frame(at - 1, 1):uint() <= frame:len() then
                -- The header follows the source and the destination.
                local source = frame(header.offset - 2 * SOURCE_BYTES, SOURCE_BYTES)
                dissect(root, frame(at, frame(at - 1, 1):uint()), source)
            end
        end
    end
end

register_postdissector(pla)
