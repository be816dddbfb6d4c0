function delete(h)
mp_scene('delete', double(h));
end
