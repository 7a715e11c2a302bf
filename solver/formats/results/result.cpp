#include "solver/formats/results/result.hpp"

#include "solver/support/errors.hpp"

namespace skd {

InstanceRecord record_of(const Instance& instance) {
    return {instance.name(), instance.hash(), instance.customers(), instance.conventions(),
            instance.fleet().max_vehicles};
}

std::string described(const InstanceRecord& instance) {
    const std::string fleet =
        instance.max_vehicles ? fmt::format(", {} vehicles", *instance.max_vehicles) : "";
    return fmt::format("{} ({} customers, rounding {}{}, hash {})", instance.name, instance.customers,
                       instance.conventions.rounding, fleet, instance.hash);
}

void OneInstance::require(const InstanceRecord& instance, const std::string& source) {
    if (instance.hash.empty() || instance.hash == record_.hash) return;
    if (!record_.hash.empty()) {
        fail(Fault::bad_input,
             "fronts of different instances cannot be compared:\n  {} is of {}\n  {} is of {}", source_,
             described(record_), source, described(instance));
    }
    record_ = instance;
    source_ = source;
}

}  // namespace skd
