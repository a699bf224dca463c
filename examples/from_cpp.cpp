// C++: the headers work as they are. std::unique_ptr owns the objects, and bullets are read straight from a vector
// of the game's own structs.
#include <hitmask/hitmask.h>

#include <cstdio>
#include <memory>
#include <stdexcept>
#include <vector>

namespace {

struct Destroy {
    void operator()(hm_mask *mask) const { hm_mask_destroy(mask); }
    void operator()(hm_world *world) const { hm_world_destroy(world); }
};

template <class T> using Owned = std::unique_ptr<T, Destroy>;

// The library never throws. This turns its failures into exceptions.
template <class T> Owned<T> own(T *object, const hm_error &error) {
    if (!object)
        throw std::runtime_error(error.message);
    return Owned<T>(object);
}

// A wall of 8 x 100 px, with a slit 10 px high in its middle.
Owned<hm_mask> create_wall() {
    const int width = 8, height = 100;
    std::vector<unsigned char> alpha;
    for (int y = 0; y < height; y++)
        alpha.insert(alpha.end(), width, y >= 45 && y < 55 ? 0 : 255);
    const hm_image image{alpha.data(), width, height, 0, HM_ALPHA8};
    hm_error error;
    return own(hm_mask_create(&image, nullptr, &error), error);
}

struct Bullet {
    float last_x, last_y, x, y;
    int damage;
};

std::vector<hm_hit> cast(const hm_world &world, const std::vector<Bullet> &bullets) {
    if (bullets.empty())
        return {};
    hm_bullets batch{};
    batch.from_x = &bullets[0].last_x;
    batch.from_y = &bullets[0].last_y;
    batch.to_x = &bullets[0].x;
    batch.to_y = &bullets[0].y;
    batch.from_stride = batch.to_stride = sizeof(Bullet);
    batch.count = static_cast<int>(bullets.size());
    std::vector<hm_hit> hits(bullets.size()); // Without pierce, a bullet hits at most once.
    hits.resize(hm_world_cast_bullets(&world, &batch, nullptr, hits.data(), batch.count));
    return hits;
}

int damage_to_wall() {
    hm_error error;
    const Owned<hm_world> world = own(hm_world_create(nullptr, &error), error);
    const Owned<hm_mask> wall = create_wall();
    hm_body_def def = hm_default_body_def();
    def.shape = hm_shape_mask(wall.get(), 0, 0);
    if (hm_body_create(world.get(), &def, &error).id == 0)
        throw std::runtime_error(error.message);

    std::vector<Bullet> bullets;
    for (int row = 0; row < 100; row++) {
        const float y = static_cast<float>(row) + 0.5f;
        bullets.push_back({-50, y, 50, y, 2});
    }
    int damage = 0;
    for (const hm_hit &hit : cast(*world, bullets))
        damage += bullets[hit.index].damage;
    return damage;
}

} // namespace

int main() {
    try {
        const int damage = damage_to_wall();
        std::printf("The wall takes %d damage.\n", damage);
        return damage == 90 * 2 ? 0 : 1; // Ten of the hundred bullets go through the slit.
    } catch (const std::exception &failure) {
        std::fprintf(stderr, "%s\n", failure.what());
        return 1;
    }
}
